// `StringDecoder`: decodes chunks of bytes, keeping back a character that a chunk cuts in two.

const run = require("../language/run.js");

/** How many bytes at the end begin a UTF-8 sequence that they do not finish. @param {Uint8Array} bytes */
function unfinished(bytes) {
  for (let count = 1; count <= Math.min(3, bytes.length); count++) {
    const leadingOnes = Math.clz32(~bytes[bytes.length - count] << 24);
    if (leadingOnes !== 1) return leadingOnes > count ? count : 0;
  }
  return 0;
}

/** The bytes that each decoder keeps back. @type {WeakMap<object, number[]>} */
const kept = new WeakMap();

/** A plain function, since packages inherit from it in the old way. @type {any} */
const StringDecoder = function StringDecoder(/** @type {unknown} */ encoding) {
  // @ts-expect-error `this` is whatever inherits from it.
  this.encoding = typeof encoding === "string" ? encoding.toLowerCase().replace("utf-8", "utf8") : "utf8";
};

/** @type {Record<string, (this: any, chunk: any) => any>} */
const methods = {
  write(chunk) {
    if (typeof chunk === "string" || run.isUnknown(chunk)) return chunk;
    const { Buffer } = require("./buffer.js");
    const bytes = Buffer.concat([Buffer.from(kept.get(this) ?? []), chunk]);
    const end = bytes.length - (this.encoding === "utf8" ? unfinished(bytes) : 0);
    kept.set(this, [...bytes.subarray(end)]);
    return bytes.toString(this.encoding, 0, end);
  },
  end(chunk = "") {
    const text = this.write(chunk);
    return kept.get(this)?.splice(0).length ? `${text}\ufffd` : text;
  },
};
Object.assign(StringDecoder.prototype, methods);

module.exports = { StringDecoder };
