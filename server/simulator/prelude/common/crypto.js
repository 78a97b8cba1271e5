// The `crypto` global. Its chance comes from `Math.random`, so that replays show what depends on it.

const run = require("../language/run.js");
const { NativePromise } = require("../language/promises.js");
const { task } = require("../language/scheduling.js");
const { unknownData } = require("../unknown/index.js");
const differences = require("./differences.js");

const { imul, random } = Math;
const MOST_BYTES = 65536;
let counter = 0;

/**
 * A replay's extreme value shows in the first `extremeBytes` only, so that identifiers stay distinct.
 * @param {Uint8Array} bytes
 * @param {number} extremeBytes
 */
function fillRandomly(bytes, extremeBytes) {
  const chance = random();
  const isExtreme = chance < 1e-5 || chance > 1 - 1e-5;
  for (let index = 0; index < bytes.length; index++) {
    const bits = imul(++counter + chance * 2 ** 32, 0x9e3779b9);
    bytes[index] = isExtreme && index < extremeBytes ? chance * 256 : imul(bits ^ (bits >>> 15), 0x735a2d97) >>> 24;
  }
  return bytes;
}

/** @param {string} name */
function operation(name) {
  const api = `crypto.subtle.${name}`;
  return () => {
    const result = unknownData(`${api}()`, name === "verify" ? { isLikelyTruthy: true } : { exists: true });
    const mayBeInstant = differences.mayDoCryptoAtOnce || name === "importKey" || name === "exportKey";
    if (mayBeInstant) return require("../unknown/value.js").asPromise(result);
    return new NativePromise((resolve) => void task(api, "io", () => resolve(result)));
  };
}

const OPERATIONS =
  "decrypt deriveBits deriveKey digest encrypt exportKey generateKey importKey sign unwrapKey verify wrapKey";

const crypto = {
  subtle: Object.fromEntries(OPERATIONS.split(" ").map((name) => [name, operation(name)])),
  /** @param {unknown} array */
  getRandomValues(array) {
    if (run.isUnknown(array)) return array;
    const { buffer, byteOffset, byteLength, BYTES_PER_ELEMENT, [Symbol.toStringTag]: type } = Object(array);
    if (!/int\d/i.test(type))
      throw new DOMException("The data argument must be an integer-type TypedArray", "TypeMismatchError");
    if (byteLength > MOST_BYTES)
      throw new DOMException("The requested length exceeds 65,536 bytes", "QuotaExceededError");
    fillRandomly(new Uint8Array(buffer, byteOffset, byteLength), BYTES_PER_ELEMENT);
    return array;
  },
  randomUUID() {
    const bytes = fillRandomly(new Uint8Array(16), 1);
    bytes[6] = (bytes[6] & 0x0f) | 0x40;
    bytes[8] = (bytes[8] & 0x3f) | 0x80;
    return bytes.toHex().replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
  },
};

module.exports = { crypto };
