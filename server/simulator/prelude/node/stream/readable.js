// `Readable`: its public methods, and `pipe`.

const run = require("../../language/run.js");
const EventEmitter = require("../event-emitter.js");
const { unmodelled } = require("../members.js");
const { Stream, guarded, later, lifeMembers, lifeOf, notImplemented, setUp, streamClass } = require("./life.js");
const { views } = require("./side.js");
const { ReadSide } = require("./read-side.js");

/** @typedef {InstanceType<typeof ReadSide>} Reading */

const emitter = EventEmitter.prototype;
/** The listeners that only keep a pipe going. */
const forwarders = new WeakSet();

/** @param {any} stream @returns {Reading} */
const sideOf = (stream) => stream._readableState;

/** @param {any} stream @param {any} options */
function addReadSide(stream, options) {
  stream._readableState = new ReadSide(stream, options, "readable");
  if (options.encoding) readableMembers.setEncoding.call(stream, options.encoding);
}

/** @param {any} source @param {any} destination @param {{ end?: boolean }} [options] */
function pipe(source, destination, options) {
  const side = sideOf(source);
  side.pipes.push(destination);
  if (run.isUnknown(destination)) return void source.resume();
  /** @type {Array<() => void>} */
  const stops = [];
  const listen = (
    /** @type {any} */ owner,
    /** @type {string} */ event,
    /** @type {Function} */ listener,
    how = "on",
  ) => {
    owner[how](event, listener);
    stops.push(() => owner.removeListener(event, listener));
  };
  const unpipe = () => source.unpipe(destination);
  const drained = () => {
    side.full.delete(destination);
    if (side.full.size === 0 && source.listenerCount("data") > 0) source.resume();
  };
  let hasFilled = false;
  const holdBack = () => {
    if (stops.length === 0) return;
    side.full.add(destination);
    source.pause();
    if (!hasFilled) listen(destination, "drain", drained);
    hasFilled = true;
  };
  const forward = (/** @type {unknown} */ chunk) => {
    guarded(
      () => destination.write(chunk) === false && holdBack(),
      (error) => destination.destroy(error),
    );
  };
  forwarders.add(forward).add(drained);

  const atEnd = options?.end === false || destination._isStdio ? unpipe : () => destination.end();
  if (side.endEmitted) later(atEnd);
  else listen(source, "end", atEnd, "once");
  listen(destination, "unpipe", (/** @type {unknown} */ from) => {
    if (from !== source) return;
    for (const stop of stops.splice(0)) stop();
    if (hasFilled && side.full.size > 0) drained();
  });
  listen(source, "data", forward);
  const failed = (/** @type {unknown} */ error) => {
    unpipe();
    if (destination.listenerCount("error") > 0) return;
    if (lifeOf(destination)?.errorEmitted === false) lifeOf(destination).fail(error);
    else destination.emit("error", error);
  };
  listen(destination, "error", failed, "prependListener");
  for (const event of ["close", "finish"]) listen(destination, event, unpipe, "once");

  destination.emit("pipe", source);
  if (destination.writableNeedDrain === true) holdBack();
  else if (!side.flowing) source.resume();
}

/** @type {Record<PropertyKey, (this: any, ...args: any[]) => unknown>} */
const readableMembers = {
  _read: notImplemented("_read"),
  push(chunk, encoding) {
    return sideOf(this).push(chunk, encoding);
  },
  unshift(chunk, encoding) {
    return sideOf(this).unshift(chunk, encoding);
  },
  read(size) {
    const wanted = Math.max(0, Math.trunc(size));
    return sideOf(this).read(typeof wanted === "number" && wanted >= 0 ? wanted : undefined);
  },
  resume() {
    sideOf(this).resume();
    return this;
  },
  pause() {
    sideOf(this).pause();
    return this;
  },
  isPaused() {
    return sideOf(this).paused === true || sideOf(this).flowing === false;
  },
  setEncoding(encoding) {
    const side = sideOf(this);
    const decoder = (side.decoder = new (require("../string-decoder.js").StringDecoder)(encoding));
    if (side.buffer.length === 0 || side.buffer.some(run.isUnknown)) return this;
    side.buffer = [side.buffer.map((chunk) => decoder.write(chunk)).join("")];
    side.length = side.sizeOf(side.buffer[0]);
    return this;
  },
  on(event, listener) {
    emitter.on.call(this, event, listener);
    if (event === "data" && sideOf(this).flowing !== false) this.resume();
    if (event === "readable") sideOf(this).startPulling();
    return this;
  },
  removeListener(event, listener) {
    emitter.removeListener.call(this, event, listener);
    if (event === "readable") sideOf(this).reconsiderPulling();
    return this;
  },
  removeAllListeners(...events) {
    emitter.removeAllListeners.apply(this, events);
    if ((events[0] ?? "readable") === "readable") sideOf(this).reconsiderPulling();
    return this;
  },
  pipe(destination, options) {
    pipe(this, destination, options);
    return destination;
  },
  unpipe(destination) {
    const side = sideOf(this);
    const leaving = side.pipes.filter((other) => !destination || other === destination);
    side.pipes = side.pipes.filter((other) => !leaving.includes(other));
    if (leaving.length > 0 && side.pipes.length === 0) this.pause();
    for (const other of leaving) other.emit("unpipe", this);
    return this;
  },
  iterator(options) {
    return require("./iteration.js").iterate(this, options);
  },
  [Symbol.asyncIterator]() {
    return require("./iteration.js").iterate(this);
  },
};
Object.assign(readableMembers, { addListener: readableMembers.on, off: readableMembers.removeListener });
for (const name of [
  "toArray",
  "reduce",
  "forEach",
  "some",
  "every",
  "find",
  "map",
  "filter",
  "flatMap",
  "take",
  "drop",
]) {
  readableMembers[name] = function (...args) {
    return require("./operators.js")[name](this, ...args);
  };
}

/** @type {Record<string, (side: Reading) => unknown>} */
const properties = {
  readable: (side) => !side.destroyed && !side.life.errorEmitted && !side.endEmitted,
  readableAborted: (side) => Boolean(side.destroyed || side.life.errored) && !side.endEmitted,
  readableBuffer: (side) => side.buffer,
  readableDidRead: (side) => side.dataEmitted,
  readableEncoding: (side) => side.decoder?.encoding ?? null,
  readableEnded: (side) => side.endEmitted,
  readableFlowing: (side) => side.flowing,
  readableHighWaterMark: (side) => side.highWaterMark,
  readableLength: (side) => side.length,
  readableObjectMode: (side) => side.objectMode,
};

const Readable = streamClass(
  "Readable",
  Stream,
  (stream, given) => setUp(stream, given, ["read"], (options) => addReadSide(stream, options)),
  lifeMembers,
  readableMembers,
  views("_readableState", properties),
);
Readable.from = (/** @type {unknown} */ items, /** @type {object} */ options) =>
  require("./from.js").from(items, options);
unmodelled(Readable, "Readable", "fromWeb toWeb wrap");
unmodelled(Readable.prototype, "readable", "compose wrap");

module.exports = { Readable, addReadSide, forwarders };
