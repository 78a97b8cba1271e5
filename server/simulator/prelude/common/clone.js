// The structured clone algorithm, for `structuredClone` and for messages.

const run = require("../language/run.js");
const { targetOf } = require("../language/v8.js");
const differences = require("./differences.js");

const ERROR_TYPES = [EvalError, RangeError, ReferenceError, SyntaxError, TypeError, URIError];
const REFUSED =
  /^(Promise|Weak\w+|\w*Generator|.*Iterator.*|Symbol|URL\w*|Headers|FormData|Request|Response|MessagePort)$/;

/** @param {string} what */
const refuse = (what) => new DOMException(`${what} could not be cloned.`, "DataCloneError");
/** @param {unknown} value */
const tagOf = (value) => Object.prototype.toString.call(value).slice(8, -1);

/**
 * A copy of a built-in object that holds no other values, or undefined.
 * @param {any} value
 * @param {(inner: any) => any} copy
 */
function copyLeaf(value, copy) {
  if (value instanceof Date) return new Date(value.getTime());
  if (value instanceof RegExp) return new RegExp(value.source, value.flags);
  if (value instanceof SharedArrayBuffer) return value;
  if (value instanceof ArrayBuffer && value.detached) throw refuse("A detached ArrayBuffer");
  if (value instanceof ArrayBuffer) return value.slice();
  if (value instanceof DOMException) return new DOMException(value.message, value.name);
  if ([Number, String, Boolean, BigInt].some((Type) => value instanceof Type)) return Object(value.valueOf());
  if (ArrayBuffer.isView(value)) {
    const { buffer, byteOffset, byteLength, length = byteLength } = /** @type {any} */ (value);
    return new (Reflect.get(globalThis, tagOf(value)))(copy(buffer), byteOffset, length);
  }
  return /^(Blob|File)$/.test(tagOf(value)) ? require("./blob.js").copyBlob(value) : undefined;
}

/** @param {Error} error @param {(inner: unknown) => unknown} copy @param {Map<unknown, unknown>} copies */
function copyError(error, copy, copies) {
  const result = new (ERROR_TYPES.find(({ name }) => name === error.name) ?? Error)();
  copies.set(error, result);
  for (const key of /** @type {const} */ (["stack", "message", "cause"])) {
    if (key !== "stack" && !Object.hasOwn(error, key)) continue;
    Object.defineProperty(result, key, { value: copy(error[key]), writable: true, configurable: true });
  }
  return result;
}

/** @param {any} value @param {Map<unknown, unknown>} copies @returns {any} */
function clone(value, copies) {
  if (typeof value === "symbol") throw refuse(String(value));
  if (Object(value) !== value || run.isUnknown(value)) return value;
  if (copies.has(value)) return copies.get(value);
  if (typeof value === "function") throw refuse(value.name || "A function");
  if (targetOf(value)) throw refuse("#<Object>");
  const copy = (/** @type {unknown} */ inner) => clone(inner, copies);
  const keep = /** @template T @param {T} result */ (result) => (copies.set(value, result), result);

  if (!Array.isArray(value) && Object.getPrototypeOf(value) !== Object.prototype) {
    const leaf = copyLeaf(value, copy);
    if (leaf) return keep(leaf);
    if (Error.isError(value)) return copyError(value, copy, copies);
    if (value instanceof Map)
      return [...value].reduce((map, [key, item]) => map.set(copy(key), copy(item)), keep(new Map()));
    if (value instanceof Set) return [...value].reduce((set, item) => set.add(copy(item)), keep(new Set()));
    const tag = tagOf(value);
    if (REFUSED.test(tag) || differences.refusesToClone(tag)) throw refuse(`#<${tag}>`);
  }
  if (value === globalThis) throw refuse("The global object");
  const result = keep(Array.isArray(value) ? Object.assign([], { length: value.length }) : {});
  for (const key of Object.keys(value)) {
    Object.defineProperty(result, key, {
      value: copy(value[key]),
      writable: true,
      enumerable: true,
      configurable: true,
    });
  }
  return result;
}

/**
 * Transferred buffers and ports are detached. Anything else that is transferred arrives as itself.
 * @template T
 * @param {T} value
 * @param {{ transfer?: Iterable<unknown> }} [options]
 * @returns {T}
 */
function structuredClone(value, options) {
  if (run.isUnknown(value)) run.unknowns.mayRefuse("structuredClone() of", [value]);
  const transferred = [...(options?.transfer ?? [])];
  const buffers = transferred.filter((item) => item instanceof ArrayBuffer);
  if (buffers.some((buffer) => buffer.detached)) throw refuse("A detached ArrayBuffer");
  const others = transferred.filter((item) => !(item instanceof ArrayBuffer));
  const heirs = new Map(others.map((item) => [item, require("./ports.js").heirOf(item) ?? item]));
  const result = clone(value, new Map(heirs));
  for (const [item, heir] of heirs) if (heir !== item) require("./ports.js").move(item, heir);
  for (const buffer of buffers) buffer.transfer(0);
  return result;
}

module.exports = { structuredClone };
