// How a browser delivers the messages of ports and broadcast channels (B14).

const host = require("../host.js");
const { task } = require("../language/scheduling.js");
const { MessageEvent, fire, handlerOf } = require("../common/event-target.js");
const { start } = require("../common/ports.js");

/** @typedef {import("../common/ports.js").End} End */

/** The ports with a task waiting. @type {Set<End>} */
const waiting = new Set();
/** Decided when it first matters. @type {boolean | undefined} */
let followsStandard;

/** @param {End} end */
const hasMail = (end) => end.isStarted && !end.isClosed && end.inbox.length > 0;

/** Chromium lets busy ports take turns, where the standard delivers in posting order. @param {End} inTurn */
function nextToDeliver(inTurn) {
  const ageOf = (/** @type {End} */ end) => (hasMail(end) ? end.inbox[0].serial : undefined) ?? Infinity;
  const oldest = waiting.values().reduce((first, end) => (ageOf(end) < ageOf(first) ? end : first), inTurn);
  if (oldest === inTurn || ageOf(inTurn) === Infinity) return inTurn;
  followsStandard ??= host.takesOtherWay("browsers");
  return followsStandard ? oldest : inTurn;
}

/** @param {End} end */
function deliver(end) {
  if (hasMail(end)) fire(end.port, new MessageEvent("message", end.inbox.shift()), "postMessage");
}

/** @type {import("../common/ports.js").Transport} */
const transport = {
  announce(end, { site }) {
    const options = { site, handler: handlerOf(end.port, "message")?.callback };
    if (!end.peer) return void task("postMessage", "dom", () => deliver(end), options);
    if (waiting.has(end)) return;
    waiting.add(end);
    const takeTurn = () => {
      deliver(nextToDeliver(end));
      waiting.delete(end);
      if (hasMail(end)) transport.announce(end, end.inbox[0]);
    };
    task("postMessage", "port", takeTurn, options);
  },
  listenersChanged(end) {
    if (handlerOf(end.port, "message")) start(end);
  },
  closed() {},
};

module.exports = transport;
