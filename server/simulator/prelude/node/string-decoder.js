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

class StringDecoder {
  /** @type {number[]} */
  #kept = [];

  /** @param {unknown} [encoding] */
  constructor(encoding) {
    this.encoding = typeof encoding === "string" ? encoding.toLowerCase().replace("utf-8", "utf8") : "utf8";
  }

  /** @param {any} chunk @returns {any} */
  write(chunk) {
    if (typeof chunk === "string" || run.isUnknown(chunk)) return chunk;
    const { Buffer } = require("./buffer.js");
    const bytes = Buffer.concat([Buffer.from(this.#kept), chunk]);
    const end = bytes.length - (this.encoding === "utf8" ? unfinished(bytes) : 0);
    this.#kept = [...bytes.subarray(end)];
    return bytes.toString(this.encoding, 0, end);
  }

  /** @param {unknown} [chunk] */
  end(chunk = "") {
    const text = this.write(chunk);
    return this.#kept.splice(0).length > 0 ? `${text}\ufffd` : text;
  }
}

module.exports = { StringDecoder };
