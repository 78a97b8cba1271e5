// `node:http` and `node:https`. Servers are modelled, and clients are unknown.

const run = require("../../language/run.js");
const { lazily, unmodelled } = require("../members.js");
const net = require("../net.js");
const { streamClass } = require("../stream/life.js");
const { METHODS, STATUS_CODES } = require("./status.js");

/** What each server was made with. @type {WeakMap<object, { isSecure: boolean, options: any }>} */
const settingsOf = new WeakMap();

/** @type {Record<string, any> & ThisType<any>} */
const members = {
  /** @param {number} timeout @param {Function} [callback] */
  setTimeout(timeout, callback) {
    this.timeout = timeout;
    return callback ? this.on("timeout", callback) : this;
  },
  closeAllConnections() {},
  closeIdleConnections() {},
};

/** @param {"http" | "https"} module */
function serving(module) {
  /** @param {any} server @param {any[]} args */
  const initialize = (server, ...args) => {
    net.Server.call(server);
    const options = typeof args[0] === "object" && !run.isUnknown(args[0]) ? args[0] : undefined;
    settingsOf.set(server, { isSecure: module === "https", options });
    Object.assign(server, { timeout: 0, keepAliveTimeout: 5000, headersTimeout: 60_000, requestTimeout: 300_000 });
    if (typeof args.at(-1) === "function") server.on("request", args.at(-1));
  };
  const Server = streamClass("Server", net.Server, initialize, members);
  const createServer = (/** @type {unknown[]} */ ...args) => new Server(...args);
  return unmodelled({ ...net.clients(module, ["get", "request"]), Server, createServer }, module, "Agent globalAgent");
}

const http = Object.assign(serving("http"), { METHODS, STATUS_CODES, maxHeaderSize: 16_384 });
lazily(http, {
  IncomingMessage: () => require("./incoming.js").IncomingMessage,
  OutgoingMessage: () => require("./headers.js").OutgoingMessage,
  ServerResponse: () => require("./response.js").ServerResponse,
  validateHeaderName: () => require("./headers.js").validateHeaderName,
  validateHeaderValue: () => require("./headers.js").validateHeaderValue,
});
unmodelled(http, "http", "ClientRequest CloseEvent MessageEvent WebSocket setGlobalProxyFromEnv setMaxIdleHTTPParsers");

module.exports = { http, https: serving("https"), settingsOf };
