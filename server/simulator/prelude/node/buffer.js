// Node's `Buffer`.

const {
  bytesOf,
  concatenate,
  decodeUtf8,
  encodeUtf8,
  fromBinary,
  isArrayBuffer,
  toBinary,
} = require("../common/bytes.js");
const { coded } = require("./errors.js");
const { INSPECT, findUnknown, leaveUnknown, tolerateUnknowns } = require("../common/partial.js");
const { unknownData } = require("../unknown/index.js");

/** @typedef {{ encode: (text: string) => Uint8Array, decode: (bytes: Uint8Array) => string }} Codec */

const BYTES_SHOWN = 50;
/** The engine's hex and base64 methods, which TypeScript's library may lack. @type {any} */
const Bytes = Uint8Array;

/** Node skips what is not base64, and stops at padding. @param {string} text */
function fromBase64(text) {
  const digits = text
    .split("=")[0]
    .replaceAll("-", "+")
    .replaceAll("_", "/")
    .replace(/[^A-Za-z\d+/]/g, "");
  return Bytes.fromBase64(digits.length % 4 === 1 ? digits.slice(0, -1) : digits);
}

/** @type {Record<string, Codec>} */
const CODECS = {
  utf8: { encode: encodeUtf8, decode: decodeUtf8 },
  latin1: { encode: fromBinary, decode: toBinary },
  ascii: { encode: fromBinary, decode: (bytes) => toBinary(bytes.map((byte) => byte & 127)) },
  hex: {
    encode: (text) => Bytes.fromHex(/^(?:[\da-f]{2})*/i.exec(text)?.[0]),
    decode: (bytes) => Bytes.prototype.toHex.call(bytes),
  },
  base64: { encode: fromBase64, decode: (bytes) => Bytes.prototype.toBase64.call(bytes) },
  base64url: {
    encode: fromBase64,
    decode: (bytes) => Bytes.prototype.toBase64.call(bytes, { alphabet: "base64url", omitPadding: true }),
  },
  utf16le: {
    encode: (text) => new Uint8Array(Uint16Array.from(text.split(""), (unit) => unit.charCodeAt(0)).buffer),
    decode: (bytes) => toBinary(new Uint16Array(bytes.slice().buffer, 0, bytes.length >> 1)),
  },
};

/** @param {string} encoding */
function findCodec(encoding) {
  const name = encoding
    .toLowerCase()
    .replace(/^(utf|ucs)-/, "$1")
    .replace(/^binary$/, "latin1")
    .replace(/^ucs2$/, "utf16le");
  return Object.hasOwn(CODECS, name) ? CODECS[name] : undefined;
}

/** @param {unknown} encoding */
function codecOf(encoding) {
  const codec = typeof encoding === "string" && encoding !== "" ? findCodec(encoding) : CODECS.utf8;
  if (!codec) throw coded("ERR_UNKNOWN_ENCODING", `Unknown encoding: ${encoding}`, TypeError);
  return codec;
}

/** @param {string} name */
const wrongType = (name) => coded("ERR_INVALID_ARG_TYPE", `The "${name}" argument is of the wrong type`, TypeError);
/** @param {string} name */
const outOfRange = (name) => coded("ERR_OUT_OF_RANGE", `The value of "${name}" is out of range.`, RangeError);

/** @param {unknown} value @param {unknown} [encoding] */
function toBytes(value, encoding) {
  const bytes = typeof value === "string" ? codecOf(encoding).encode(value) : bytesOf(value);
  if (!bytes) throw wrongType("value");
  return bytes;
}

/** @param {unknown} value @param {unknown} encoding */
const toPattern = (value, encoding) => (typeof value === "number" ? Uint8Array.of(value) : toBytes(value, encoding));

/** @param {"indexOf" | "lastIndexOf"} method @param {Uint8Array} bytes @param {unknown} value @param {any[]} rest */
function search(method, bytes, value, rest) {
  const [from, encoding] = typeof rest[0] === "string" ? [undefined, rest[0]] : rest;
  const start = from < 0 ? from + bytes.length : from;
  if (method === "lastIndexOf" && start < 0) return -1;
  return toBinary(toBytes(bytes))[method](toBinary(toPattern(value, encoding)), start);
}

/** @typedef {"toString" | "indexOf" | "lastIndexOf" | "includes" | "fill" | "slice"} Overridden */
/** @type {new (...args: any[]) => Omit<Uint8Array, Overridden>} */
const Base = Uint8Array;

class Instance extends Base {
  /** @param {string} [encoding] */
  toString(encoding, start = 0, end = this.length) {
    return codecOf(encoding).decode(toBytes(this).subarray(Math.max(start, 0), Math.max(end, 0)));
  }

  toJSON() {
    return { type: "Buffer", data: [...toBytes(this)] };
  }

  /** @param {unknown} other */
  equals(other) {
    return statics.compare(this, other) === 0;
  }

  /** @param {unknown} other */
  compare(other, otherStart = 0, otherEnd = Infinity, start = 0, end = Infinity) {
    return statics.compare(this.subarray(start, end), toBytes(other).subarray(otherStart, otherEnd));
  }

  /** @param {Uint8Array} target */
  copy(target, at = 0, start = 0, end = this.length) {
    const bytes = toBytes(this)
      .subarray(start, end)
      .subarray(0, Math.max(target.length - at, 0));
    if (bytes.length > 0) target.set(bytes, at);
    return bytes.length;
  }

  /** @param {number} [start] @param {number} [end] */
  slice(start, end) {
    return this.subarray(start, end);
  }

  /** @param {string} text @param {any[]} rest An offset, a length and an encoding, each optional. */
  write(text, ...rest) {
    const codec = codecOf(typeof rest.at(-1) === "string" ? rest.pop() : undefined);
    const [at = 0, length = Infinity] = rest;
    if (!(at >= 0 && at <= this.length)) throw outOfRange("offset");
    const bytes = codec.encode(text);
    let count = Math.min(bytes.length, length, this.length - at);
    // Only whole characters are written.
    while (codec === CODECS.utf8 && bytes[count] >> 6 === 2) count--;
    if (codec === CODECS.utf16le) count &= ~1;
    this.set(bytes.subarray(0, count), at);
    return count;
  }

  /** @param {unknown} value @param {any[]} rest A start, an end and an encoding, each optional. */
  fill(value, ...rest) {
    const pattern = toPattern(value ?? 0, typeof rest.at(-1) === "string" ? rest.pop() : undefined);
    const range = toBytes(this).subarray(rest[0], rest[1]);
    if (pattern.length <= 1) return (range.fill(pattern[0]), this);
    range.set(pattern.subarray(0, range.length));
    for (let filled = pattern.length; filled < range.length; filled *= 2) range.copyWithin(filled, 0, filled);
    return this;
  }

  /** @param {unknown} value @param {unknown[]} rest */
  indexOf(value, ...rest) {
    return search("indexOf", toBytes(this), value, rest);
  }

  /** @param {unknown} value @param {unknown[]} rest */
  lastIndexOf(value, ...rest) {
    return search("lastIndexOf", toBytes(this), value, rest);
  }

  /** @param {unknown} value @param {unknown[]} rest */
  includes(value, ...rest) {
    return this.indexOf(value, ...rest) >= 0;
  }

  [INSPECT]() {
    const more = this.length - BYTES_SHOWN;
    const shown = this.toString("hex", 0, BYTES_SHOWN).replace(/(..)(?!$)/g, "$1 ");
    return `<Buffer ${shown}${more > 0 ? ` ... ${more} more byte${more > 1 ? "s" : ""}` : ""}>`;
  }
}

/** @param {Uint8Array} bytes @returns {any} */
const wrap = (bytes) => new Instance(bytes.buffer, bytes.byteOffset, bytes.length);

const statics = {
  poolSize: 8192,
  /** @param {any} value @param {any} [encodingOrOffset] @param {number} [length] @returns {any} */
  from(value, encodingOrOffset, length) {
    if (typeof value === "string") return wrap(toBytes(value, encodingOrOffset));
    if (isArrayBuffer(value)) return new Instance(value, encodingOrOffset, length);
    if (value instanceof String) return statics.from(`${value}`, encodingOrOffset);
    const items = value?.type === "Buffer" ? value.data : value;
    if (typeof items !== "object" || items?.length === undefined) throw wrongType("value");
    const source = Array.isArray(items) && findUnknown(items);
    return source ? unknownData(source, { exists: true }) : new Instance(items);
  },
  /** @param {number[]} bytes */
  of: (...bytes) => new Instance(bytes),
  /** @param {number} size @param {unknown} [fill] @param {string} [encoding] */
  alloc(size, fill, encoding = "utf8") {
    if (typeof size !== "number") throw wrongType("size");
    if (!(size >= 0)) throw outOfRange("size");
    return fill ? new Instance(size).fill(fill, encoding) : new Instance(size);
  },
  /** @param {number} size @returns {unknown} */
  allocUnsafe: (size) => statics.alloc(size),
  /** @param {number} size @returns {unknown} */
  allocUnsafeSlow: (size) => statics.alloc(size),
  /** @param {unknown} value */
  isBuffer: (value) => value instanceof Instance,
  /** @param {unknown} encoding */
  isEncoding: (encoding) => typeof encoding === "string" && findCodec(encoding) !== undefined,
  /** @param {unknown} value @param {string} [encoding] */
  byteLength: (value, encoding) => toBytes(value, findCodec(`${encoding}`) && encoding).length,
  /** @param {unknown} left @param {unknown} right @returns {number} */
  compare(left, right) {
    const [first, second] = [left, right].map((bytes) => toBinary(toBytes(bytes)));
    return first < second ? -1 : +(first > second);
  },
  /** @param {Uint8Array[]} list @param {number} [length] */
  concat(list, length) {
    if (!Array.isArray(list)) throw wrongType("list");
    const source = findUnknown(list);
    if (source) return unknownData(source, { exists: true });
    if (!list.every((item) => item instanceof Uint8Array)) throw wrongType("list");
    return wrap(concatenate(list, list.length === 0 ? 0 : length));
  },
};

/** The deprecated constructor, which the engine also calls to make a subarray. @type {any} */
const Buffer = function Buffer(/** @type {any} */ value, /** @type {any} */ second, /** @type {any} */ length) {
  return typeof value === "number" ? statics.alloc(value) : statics.from(value, second, length);
};
Buffer.prototype = Object.defineProperty(Instance.prototype, "constructor", { value: Buffer });
Object.setPrototypeOf(Object.assign(Buffer, statics), Uint8Array);
Object.assign(Buffer.prototype, require("./buffer-numbers.js"));

// Node assigns them, so `for…in` finds them.
for (const name of Object.getOwnPropertyNames(Buffer.prototype))
  Object.defineProperty(Buffer.prototype, name, { enumerable: name !== "constructor" });

tolerateUnknowns(Buffer);
// A buffer's bytes can be read by index, so it cannot become unknown.
tolerateUnknowns(Buffer.prototype, /^(write|fill)/, (_, source) =>
  require("../unknown/index.js").doubt("value", source),
);
leaveUnknown(Buffer, "Buffer", "copyBytesFrom");

module.exports = { Buffer };
