// Conversions between text and bytes. A "binary" string has one character for each byte.

const CHUNK = 8192;
/** Valid UTF-8 in the first group; otherwise as much as one replacement character stands for. */
const SEQUENCE = new RegExp(
  ["([\xc2-\xdf]T|(?:THREE)T|(?:FOUR)TT)", "(?:THREE)", "(?:FOUR)T?", "[\x80-\xff]"]
    .join("|")
    .replaceAll("THREE", "\xe0[\xa0-\xbf]|\xed[\x80-\x9f]|[\xe1-\xec\xee\xef]T")
    .replaceAll("FOUR", "\xf0[\x90-\xbf]|\xf4[\x80-\x8f]|[\xf1-\xf3]T")
    .replaceAll("T", "[\x80-\xbf]"),
  "g",
);

/** @param {Uint8Array | Uint16Array} units */
function toBinary(units) {
  let text = "";
  for (let at = 0; at < units.length; at += CHUNK) {
    text += Reflect.apply(String.fromCharCode, undefined, units.subarray(at, at + CHUNK));
  }
  return text;
}

/** @param {string} text */
function fromBinary(text) {
  const bytes = new Uint8Array(text.length);
  for (let index = 0; index < text.length; index++) bytes[index] = text.charCodeAt(index);
  return bytes;
}

/** @param {string} text */
const utf8Binary = (text) => unescape(encodeURIComponent(text.toWellFormed()));

/** @param {string} binary @param {() => string} [onInvalid] */
function textOfUtf8Binary(binary, onInvalid = () => "\ufffd") {
  return binary.replace(SEQUENCE, (_, valid) => (valid ? decodeURIComponent(escape(valid)) : onInvalid()));
}

/** @param {string} text */
const encodeUtf8 = (text) => fromBinary(utf8Binary(text));
/** @param {Uint8Array} bytes */
const decodeUtf8 = (bytes) => textOfUtf8Binary(toBinary(bytes));

/** @param {unknown} value @returns {value is ArrayBufferLike} */
const isArrayBuffer = (value) => value instanceof ArrayBuffer || value instanceof SharedArrayBuffer;

/** A view of the bytes in a buffer or view; undefined for anything else. @param {unknown} source */
function bytesOf(source) {
  if (ArrayBuffer.isView(source)) return new Uint8Array(source.buffer, source.byteOffset, source.byteLength);
  return isArrayBuffer(source) ? new Uint8Array(source) : undefined;
}

/** @param {Uint8Array[]} pieces @param {number} [length] */
function concatenate(pieces, length = pieces.reduce((sum, piece) => sum + piece.length, 0)) {
  const whole = new Uint8Array(length);
  let at = 0;
  for (const piece of pieces) {
    whole.set(piece.subarray(0, length - at), at);
    at = Math.min(at + piece.length, length);
  }
  return whole;
}

module.exports = {
  bytesOf,
  concatenate,
  decodeUtf8,
  encodeUtf8,
  fromBinary,
  isArrayBuffer,
  textOfUtf8Binary,
  toBinary,
  utf8Binary,
};
