// The globals of both runtimes that dispatch events or queue tasks.

module.exports = {
  AbortController: () => require("./abort.js").AbortController,
  AbortSignal: () => require("./abort.js").AbortSignal,
  BroadcastChannel: () => require("./ports.js").BroadcastChannel,
  CustomEvent: () => require("./event.js").CustomEvent,
  Event: () => require("./event.js").Event,
  EventTarget: () => require("./event-target.js").EventTarget,
  Headers: () => require("./headers.js").Headers,
  MessageChannel: () => require("./ports.js").MessageChannel,
  MessageEvent: () => require("./event.js").MessageEvent,
  MessagePort: () => require("./ports.js").MessagePort,
  Request: () => require("./fetch.js").Request,
  Response: () => require("./fetch.js").Response,
  fetch: () => require("./fetch.js").fetch,
};
