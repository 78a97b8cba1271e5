// The `crypto` global.

const run = require("../language/run.js");
const { NativePromise } = require("../language/promises.js");
const { task } = require("../language/scheduling.js");
const { asPromise, doubt, unknownData } = require("../unknown/index.js");
const { likelyRandom } = require("./clock.js");
const differences = require("./differences.js");

const MOST_BYTES = 65536;

/** The main run's random bytes. @param {Uint8Array} bytes */
function fillRandomly(bytes) {
  for (let index = 0; index < bytes.length; index++) bytes[index] = likelyRandom() * 256;
  return bytes;
}

/** @param {string} name */
function operation(name) {
  const api = `crypto.subtle.${name}`;
  return () => {
    const result = unknownData(`${api}()`, name === "verify" ? { isLikelyTruthy: true } : { exists: true });
    const mayBeInstant = differences.mayDoCryptoAtOnce || name === "importKey" || name === "exportKey";
    if (mayBeInstant) return asPromise(result);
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
    const { buffer, byteOffset, byteLength, [Symbol.toStringTag]: type } = Object(array);
    if (!/int\d/i.test(type))
      throw new DOMException("The data argument must be an integer-type TypedArray", "TypeMismatchError");
    if (byteLength > MOST_BYTES)
      throw new DOMException("The requested length exceeds 65,536 bytes", "QuotaExceededError");
    fillRandomly(new Uint8Array(buffer, byteOffset, byteLength));
    // A typed array cannot hold unknown values.
    if (!run.giveUpPackage) doubt("chance", "crypto.getRandomValues()");
    return array;
  },
  randomUUID() {
    const bytes = fillRandomly(new Uint8Array(16));
    bytes[6] = (bytes[6] & 0x0f) | 0x40;
    bytes[8] = (bytes[8] & 0x3f) | 0x80;
    const value = bytes.toHex().replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-");
    return unknownData("crypto.randomUUID()", { type: "string", exists: true, likely: { value } });
  },
};

module.exports = { crypto };
