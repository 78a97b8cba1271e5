// What reading and writing share: chunks, their sizes and the high-water mark.

const run = require("../../language/run.js");
const { invalidType } = require("../errors.js");
const { lifeOf } = require("./life.js");

const defaultMarks = { bytes: 64 * 1024, objects: 16 };

/** @returns {any} */
const bufferClass = () => require("../buffer.js").Buffer;

/** One direction of a stream. Packages read it as `_readableState` or `_writableState`, so Node's names stay. */
class Side {
  length = 0;

  /** @param {any} stream @param {any} options @param {"readable" | "writable"} direction */
  constructor(stream, options, direction) {
    this.stream = stream;
    this.life = lifeOf(stream);
    this.isOpen = options[direction] !== false;
    this.objectMode = Boolean(options.objectMode || options[`${direction}ObjectMode`]);
    const mark = options.highWaterMark ?? options[`${direction}HighWaterMark`];
    if (run.isUnknown(mark)) require("../../unknown/index.js").doubt("value", mark);
    /** @type {number} */
    this.highWaterMark = typeof mark === "number" ? mark : defaultMarks[this.objectMode ? "objects" : "bytes"];
  }

  get destroyed() {
    return this.life.destroyed;
  }

  /** An unknown chunk is taken to be small. @param {any} chunk @returns {number} */
  sizeOf(chunk) {
    return this.objectMode || run.isUnknown(chunk) ? 1 : chunk.length;
  }

  hasRoom() {
    return this.length < this.highWaterMark || this.length === 0;
  }
}

/** @param {any} chunk @param {string} [encoding] */
function toBytes(chunk, encoding) {
  if (run.isUnknown(chunk)) return chunk;
  const Buffer = bufferClass();
  if (typeof chunk === "string") return Buffer.from(chunk, encoding);
  if (chunk instanceof Buffer) return chunk;
  if (ArrayBuffer.isView(chunk)) return Buffer.from(chunk.buffer, chunk.byteOffset, chunk.byteLength);
  throw invalidType("chunk", "of type string or an instance of Buffer, TypedArray, or DataView", chunk);
}

/**
 * Read-only properties that show a side's state.
 * @template T
 * @param {string} field
 * @param {Record<string, (side: T) => unknown>} readers
 */
function views(field, readers) {
  const members = {};
  for (const [name, read] of Object.entries(readers)) {
    /** @this {any} */
    const get = function () {
      return this[field] && read(this[field]);
    };
    Object.defineProperty(members, name, { get, set() {}, configurable: true });
  }
  return members;
}

module.exports = { Side, bufferClass, defaultMarks, toBytes, views };
