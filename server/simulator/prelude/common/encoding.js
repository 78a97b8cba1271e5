// `TextEncoder` and `TextDecoder`. Text decoded from anything but UTF-8 is unknown.

const { bytesOf, encodeUtf8, textOfUtf8Binary, toBinary, utf8Binary } = require("./bytes.js");
const { coded } = require("./errors.js");
const { becomeUnknown, findUnknown, nameClasses, tolerateUnknowns } = require("./partial.js");

/** The start of a character that the next chunk may complete. */
const UNFINISHED = /(?:[\xc2-\xf4]|[\xe0-\xf4][\x80-\xbf]|[\xf0-\xf4][\x80-\xbf]{2})$/;

class TextEncoder {
  get encoding() {
    return "utf-8";
  }

  encode(text = "") {
    return encodeUtf8(`${text}`);
  }

  /** @param {string} text @param {Uint8Array} destination */
  encodeInto(text, destination) {
    let read = 0,
      written = 0;
    for (const character of text) {
      const size = utf8Binary(character).length;
      if (written + size > destination.length) break;
      read += character.length;
      written += size;
    }
    destination.set(encodeUtf8(text.slice(0, read)));
    return { read, written };
  }
}

class TextDecoder {
  #options;
  #pending = "";
  #hasBegun = false;

  /** @param {string} [label] @param {{ fatal?: boolean, ignoreBOM?: boolean }} [options] */
  constructor(label = "utf-8", options) {
    this.#options = { fatal: !!options?.fatal, ignoreBOM: !!options?.ignoreBOM };
    const source = findUnknown([label, options]);
    if (source || !/^\s*utf-?8\s*$/i.test(label)) becomeUnknown(this, source ?? `TextDecoder(${label})`);
  }

  get encoding() {
    return "utf-8";
  }

  get fatal() {
    return this.#options.fatal;
  }

  get ignoreBOM() {
    return this.#options.ignoreBOM;
  }

  /** @param {unknown} [input] @param {{ stream?: boolean }} [options] */
  decode(input = new Uint8Array(), options) {
    const bytes = bytesOf(input);
    if (!bytes) throw coded("ERR_INVALID_ARG_TYPE", 'The "input" argument must be a buffer or a view', TypeError);
    const binary = this.#pending + toBinary(bytes);
    this.#pending = (options?.stream && UNFINISHED.exec(binary.slice(-3))?.[0]) || "";
    const text = textOfUtf8Binary(
      binary.slice(0, binary.length - this.#pending.length),
      this.fatal ? refuse : undefined,
    );
    const dropsMark = !this.#hasBegun && !this.ignoreBOM && text.startsWith("\ufeff");
    this.#hasBegun = !!options?.stream && (this.#hasBegun || text !== "");
    return dropsMark ? text.slice(1) : text;
  }
}

/** @returns {never} */
function refuse() {
  throw coded("ERR_ENCODING_INVALID_ENCODED_DATA", "The encoded data was not valid for encoding utf-8", TypeError);
}

tolerateUnknowns(TextEncoder.prototype);
tolerateUnknowns(TextDecoder.prototype);
nameClasses({ TextDecoder, TextEncoder });

module.exports = { TextDecoder, TextEncoder };
