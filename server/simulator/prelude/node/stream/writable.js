// `Writable`: its public methods.

const run = require("../../language/run.js");
const { coded } = require("../errors.js");
const { unmodelled } = require("../members.js");
const { unknownData } = require("../../unknown/index.js");
const { Stream, lifeMembers, lifeOf, notImplemented, setUp, streamClass } = require("./life.js");
const { toBytes, views } = require("./side.js");
const { WriteSide } = require("./write-side.js");

/** @typedef {InstanceType<typeof WriteSide>} Writing */

const WRITE_HOOKS = ["write", "writev", "final"];

/** @param {any} stream @returns {Writing} */
const sideOf = (stream) => stream._writableState;

/** @param {unknown} value @returns {value is () => void} */
const isCallback = (value) => typeof value === "function" && !run.isUnknown(value);

/** @param {any} stream @param {any} options */
function addWriteSide(stream, options) {
  const side = (stream._writableState = new WriteSide(stream, options, "writable"));
  side.decodeStrings = options.decodeStrings !== false;
  side.defaultEncoding = options.defaultEncoding ?? "utf8";
}

/**
 * @param {Writing} side
 * @param {unknown} chunk
 * @param {unknown} given The encoding, if it is a string.
 * @param {() => void} [callback]
 */
function write(side, chunk, given, callback) {
  if (chunk === null) throw coded("ERR_STREAM_NULL_VALUES", "May not write null values to stream", TypeError);
  const encoding = typeof given === "string" ? given : side.defaultEncoding;
  const isKept = side.objectMode || (typeof chunk === "string" && !side.decodeStrings);
  return side.write(
    isKept ? { chunk, encoding, callback } : { chunk: toBytes(chunk, encoding), encoding: "buffer", callback },
  );
}

/** @type {Record<string, (this: any, ...args: any[]) => unknown>} */
const methods = {
  _write(chunk, encoding, callback) {
    if (this._writev) this._writev([{ chunk, encoding }], callback);
    else notImplemented("_write")();
  },
  write(chunk, ...rest) {
    const side = sideOf(this);
    const hasRoom = write(side, chunk, rest[0], rest.find(isCallback)) === true;
    // A chunk of unknown size may have filled the buffer.
    return hasRoom && run.isUnknown(chunk) && !side.objectMode && side.length > 0 ? unknownData("write()") : hasRoom;
  },
  end(...args) {
    const [chunk, encoding] = args;
    const result = chunk === undefined || chunk === null || isCallback(chunk) || write(sideOf(this), chunk, encoding);
    sideOf(this).end(args.find(isCallback), typeof result === "boolean" ? undefined : result);
    return this;
  },
  cork() {
    sideOf(this).corked++;
  },
  uncork() {
    const side = sideOf(this);
    if (side.corked > 0 && --side.corked === 0) side.flush();
  },
  setDefaultEncoding(encoding) {
    sideOf(this).defaultEncoding = encoding;
    return this;
  },
};

/** @type {Record<string, (side: Writing) => unknown>} */
const properties = {
  writable: (side) => !side.ending && !side.destroyed && !side.life.errored,
  writableAborted: (side) => Boolean(side.destroyed || side.life.errored) && !side.finished,
  writableBuffer: (side) => side.buffered,
  writableCorked: (side) => side.corked,
  writableEnded: (side) => side.ending,
  writableFinished: (side) => side.finished,
  writableHighWaterMark: (side) => side.highWaterMark,
  writableLength: (side) => side.length,
  writableNeedDrain: (side) => side.needDrain && !side.ending && !side.destroyed,
  writableObjectMode: (side) => side.objectMode,
};
const writableMembers = [methods, views("_writableState", properties)];

const Writable = streamClass(
  "Writable",
  Stream,
  (stream, given) => setUp(stream, given, WRITE_HOOKS, (options) => addWriteSide(stream, options)),
  lifeMembers,
  ...writableMembers,
  {
    pipe() {
      lifeOf(this).fail(coded("ERR_STREAM_CANNOT_PIPE", "Cannot pipe, not readable"));
    },
  },
);

// A duplex stream inherits from `Readable` only, yet counts as a `Writable`.
Object.defineProperty(Writable, Symbol.hasInstance, {
  /** @param {any} value */
  value(value) {
    if (Function.prototype[Symbol.hasInstance].call(this, value)) return true;
    return this === Writable && value?._writableState instanceof WriteSide;
  },
});
unmodelled(Writable, "Writable", "fromWeb toWeb");

module.exports = { WRITE_HOOKS, Writable, addWriteSide, writableMembers };
