// MessageChannel and BroadcastChannel (B14). Each runtime's `ports.js` delivers the messages.

const host = require("../host.js");
const run = require("../language/run.js");
const differences = require("./differences.js");
const { EventTarget, behaviors, defineHandlers } = require("./event-target.js");

/**
 * One end of a channel.
 * @typedef {object} End
 * @property {object} port
 * @property {number} id Counts up in order of creation.
 * @property {Message[]} inbox
 * @property {boolean} isStarted
 * @property {boolean} isClosed
 * @property {End} [peer]
 */
/** @typedef {{ data?: unknown, ports?: unknown[], site: number, serial?: number, isFarewell?: boolean }} Message */

/**
 * How a runtime gets a message from the inbox to the listeners.
 * @typedef {object} Transport
 * @property {(end: End, message: Message) => void} announce Called once for each message of a started port.
 * @property {(end: End) => void} listenersChanged
 * @property {(end: End, callback?: unknown) => void} closed
 */

/** @type {WeakMap<object, End>} */
const ends = new WeakMap();
const endOf = /** @type {(port: unknown) => End} */ (ends.get.bind(ends));
let created = 0;
let sent = 0;

/** @returns {object} */
const createPort = () => Reflect.construct(EventTarget, [], MessagePort);

/** @param {object} port */
function open(port) {
  /** @type {End} */
  const end = { port, id: ++created, inbox: [], isStarted: false, isClosed: false };
  ends.set(port, end);
  behaviors.set(port, { listenersChanged: () => transport.listenersChanged(endOf(port)) });
  return end;
}

/** @param {End} end */
function start(end) {
  if (end.isStarted) return;
  end.isStarted = true;
  for (const message of end.inbox) transport.announce(end, message);
}

/** @param {End | undefined} end @param {Message} message */
function send(end, message) {
  if (!end || end.isClosed) return;
  message.serial = ++sent;
  end.inbox.push(message);
  if (end.isStarted) transport.announce(end, message);
}

/** @param {End} end @param {unknown} [callback] */
function close(end, callback) {
  if (end.isClosed) return;
  end.isClosed = true;
  transport.closed(end, callback);
}

/** The object that a transferred port arrives as. @param {unknown} item */
function heirOf(item) {
  const end = endOf(item);
  if (!end?.peer) return undefined;
  if (end.peer === end) throw new DOMException("A detached MessagePort could not be cloned.", "DataCloneError");
  return createPort();
}

/** Gives a port's end, with its unread messages, to `heir`. @param {any} port @param {any} heir */
function move(port, heir) {
  const [end, spare] = [endOf(port), open(heir)];
  ends.set(heir, Object.assign(end, { port: heir, id: spare.id, isStarted: false }));
  transport.listenersChanged(end);
  // The old object is left with a closed end that leads nowhere.
  ends.set(port, Object.assign(spare, { port, peer: spare }));
  close(spare);
}

/**
 * Copies what is posted.
 * @param {unknown} data
 * @param {any} [options] A transfer list, or an object with one.
 * @returns {Message}
 */
function pack(data, options) {
  const site = run.cursor[0];
  const transfer = run.isUnknown(options) ? [] : [...(Array.isArray(options) ? options : (options?.transfer ?? []))];
  const ports = transfer.filter(endOf);
  if (Object(data) !== data && transfer.length === 0) return { data, ports, site };
  return require("./clone.js").structuredClone({ data, ports, site }, { transfer });
}

class MessagePort extends EventTarget {
  constructor() {
    super();
    throw new TypeError("Illegal constructor");
  }

  /** @param {unknown} data @param {unknown} [options] */
  postMessage(data, options) {
    const message = pack(data, options);
    if (!endOf(this).isClosed) send(endOf(this).peer, message);
  }

  start() {
    start(endOf(this));
  }

  /** @param {unknown} [callback] */
  close(callback) {
    close(endOf(this), callback);
  }
}

class MessageChannel {
  constructor() {
    if (created === 0 && differences.firstChannelDelay > 0) host.blockAWhile(differences.firstChannelDelay);
    const [first, second] = [1, 2].map(() => open(createPort()));
    first.peer = second;
    second.peer = first;
    this.port1 = /** @type {MessagePort} */ (first.port);
    this.port2 = /** @type {MessagePort} */ (second.port);
  }
}

/** @type {BroadcastChannel[]} */
const broadcasters = [];

class BroadcastChannel extends EventTarget {
  /** @param {unknown} name */
  constructor(name) {
    super();
    this.name = `${name}`;
    broadcasters.push(this);
    start(open(this));
  }

  /** @param {unknown} data */
  postMessage(data) {
    if (endOf(this).isClosed) throw new DOMException("Channel is closed", "InvalidStateError");
    for (const other of broadcasters) if (other !== this && other.name === this.name) send(endOf(other), pack(data));
  }

  close() {
    close(endOf(this));
  }
}

for (const { prototype } of [MessagePort, BroadcastChannel]) defineHandlers(prototype, ["message", "messageerror"]);

module.exports = {
  BroadcastChannel,
  MessageChannel,
  MessagePort,
  close,
  endOf,
  heirOf,
  move,
  newestId: () => created,
  pack,
  send,
  start,
};
// Last, since the transport uses these exports.
const transport = differences.portTransport();
