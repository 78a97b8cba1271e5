// Node's ports are emitters too, and keep the process alive. Each round of the loop visits them in
// order of creation, and empties one before it goes on to the next.

const host = require("../host.js");
const { task } = require("../language/scheduling.js");
const { Event, MessageEvent, emit, find, listen, listenersOf, unlisten } = require("../common/event-target.js");
const { BroadcastChannel, MessagePort, close, endOf, newestId, send, start } = require("../common/ports.js");
const { lifecycle } = require("./process.js");

/** @typedef {import("../common/ports.js").End} End */

/** The ports with a message for this round. @type {Set<End>} */
const ready = new Set();
/** The tasks that wait to deliver a message, each with the port that it was made for. @type {Map<number, End>} */
const deliveries = new Map();
/** @type {WeakSet<End>} */
const heard = new WeakSet();
/** The id of the port that this round has reached, or 0 between rounds. */
let reached = 0;
/** The newest port when this round began. A later one waits for the next round. */
let last = 0;
/** @type {End[]} */
const closing = [];

/** @param {End} end @param {boolean} isReferenced */
function reference(end, isReferenced) {
  lifecycle.hold(end, isReferenced);
  for (const [ticket, owner] of deliveries) if (owner === end) host.setReferenced(ticket, isReferenced);
}

function deliverNext() {
  const end = [...ready].filter(({ id }) => id >= reached).sort((a, b) => a.id - b.id)[0];
  if (!end) return;
  if (reached === 0) last = newestId();
  reached = end.id;
  const isTaking = () => !end.isClosed && end.inbox.length > 0 && (end.isStarted || end.inbox[0].isFarewell);
  const message = isTaking() ? end.inbox.shift() : undefined;
  if (message?.isFarewell) close(end);
  else if (message) emit(end.port, new MessageEvent("message", message));
  host.checkpoint();
  if (!isTaking()) ready.delete(end);
  if (ready.size === 0) reached = 0;
}

/** libuv finishes the handle that was closed last first. Only then does the other end hear of it. */
function finishClosing() {
  const { port, peer } = /** @type {Required<End>} */ (closing.pop());
  const farewell = { site: 0, isFarewell: true };
  send(peer, farewell);
  if (!peer.isStarted && !peer.isClosed) transport.announce(peer, farewell);
  emit(port, new Event("close"));
}

/** @type {import("../common/ports.js").Transport} */
const transport = {
  announce(end, { site }) {
    const queue = () => {
      ready.add(end);
      const handler = listenersOf(end.port, "message")[0]?.callback;
      const deliver = () => {
        deliveries.delete(ticket);
        deliverNext();
      };
      const ticket = task("postMessage", "port", deliver, { site, handler });
      deliveries.set(ticket, end);
      if (!lifecycle.holders.has(end)) host.setReferenced(ticket, false);
    };
    // The close phase is the last before the next round.
    if (end.id < reached || (reached > 0 && end.id > last)) task("postMessage", "close", queue, { site });
    else queue();
  },
  listenersChanged(end) {
    const isHeard = listenersOf(end.port, "message").length > 0;
    if (isHeard === heard.has(end) || end.isClosed) return;
    heard[isHeard ? "add" : "delete"](end);
    reference(end, isHeard);
    if (isHeard) start(end);
    else end.isStarted = false;
  },
  closed(end, callback) {
    const { port, peer } = end;
    lifecycle.hold(end, false);
    if (typeof callback === "function") listen(port, "close", { callback, once: true });
    if (!peer) return;
    closing.push(end);
    task("port.close", "close", finishClosing);
  },
};

/** @param {object} port @param {string} type @param {Function} callback @param {boolean} once */
function on(port, type, callback, once) {
  /** @param {any} event */
  const call = (event) => Reflect.apply(callback, port, ["ports" in event ? event.data : event]);
  if (!find(port, type, callback, false)) listen(port, type, { callback, once, call });
  return port;
}

const referencing = {
  ref() {
    if (!endOf(this).isClosed) reference(endOf(this), true);
  },
  unref() {
    reference(endOf(this), false);
  },
  hasRef() {
    return lifecycle.holders.has(endOf(this));
  },
};

const emitter = {
  /** @param {string} type @param {Function} callback */
  on(type, callback) {
    return on(this, type, callback, false);
  },
  /** @param {string} type @param {Function} callback */
  once(type, callback) {
    return on(this, type, callback, true);
  },
  /** @param {string} type @param {Function} callback */
  off(type, callback) {
    unlisten(this, type, find(this, type, callback, false));
    return this;
  },
  /** @param {string} [type] */
  removeAllListeners(type) {
    for (const each of type ? [type] : ["message", "messageerror", "close"]) {
      for (const listener of listenersOf(this, each)) unlisten(this, each, listener);
    }
    return this;
  },
  /** @param {string} type @param {unknown} data */
  emit(type, data) {
    const isHeard = listenersOf(this, type).length > 0;
    emit(this, new MessageEvent(type, { data }));
    return isHeard;
  },
  /** @param {string} type */
  listenerCount(type) {
    return listenersOf(this, type).length;
  },
  setMaxListeners() {},
};

Object.assign(MessagePort.prototype, referencing, emitter, { addListener: emitter.on, removeListener: emitter.off });
Object.assign(BroadcastChannel.prototype, referencing);

module.exports = transport;
