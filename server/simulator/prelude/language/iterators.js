// The specification's operations on async iterators.

const { awaited } = require("./promises.js");

const { apply } = Reflect;

/** @typedef {"next" | "return" | "throw"} Mode */
/** @typedef {{ iterator: any, next: Function }} IteratorRecord */

/** @param {any} value */
function asObject(value) {
  if (Object(value) !== value) throw new TypeError(`Iterator result ${String(value)} is not an object`);
  return value;
}

/** @param {any} owner @param {PropertyKey} key @returns {Function | undefined} */
function getMethod(owner, key) {
  const method = owner[key] ?? undefined;
  if (method !== undefined && typeof method !== "function") throw new TypeError(`${String(key)} is not a function`);
  return method;
}

/** CreateAsyncFromSyncIterator. @param {any} iterator */
function fromSync(iterator) {
  const { next } = iterator;
  /** @param {Mode} mode @param {unknown[]} args */
  async function step(mode, args) {
    const method = mode === "next" ? next : getMethod(iterator, mode);
    if (!method && mode === "return") return { value: args[0], done: true };
    if (!method && mode === "throw") {
      const close = getMethod(iterator, "return");
      if (close) asObject(apply(close, iterator, []));
      throw new TypeError("The iterator does not provide a 'throw' method");
    }
    const { done, value } = asObject(apply(method, iterator, args));
    try {
      return { value: await awaited("sync iterator", 0, value), done: !!done };
    } catch (error) {
      try {
        if (!done && mode !== "return") iterator.return?.();
      } catch {
        // The first error wins.
      }
      throw error;
    }
  }
  /** @param {Mode} mode @returns {(...args: unknown[]) => unknown} */
  const method =
    (mode) =>
    (...args) =>
      step(mode, args);
  return { next: method("next"), return: method("return"), throw: method("throw") };
}

/** @param {any} value */
const isAsyncIterable = (value) => (value[Symbol.asyncIterator] ?? value[Symbol.iterator] ?? undefined) !== undefined;

/** @param {any} iterable @returns {IteratorRecord} */
function getAsyncIterator(iterable) {
  const asyncMethod = getMethod(iterable, Symbol.asyncIterator);
  const method = asyncMethod ?? getMethod(iterable, Symbol.iterator);
  if (!method) throw new TypeError("The value is not async iterable");
  const created = asObject(apply(method, iterable, []));
  const iterator = asyncMethod ? created : fromSync(created);
  return { iterator, next: iterator.next };
}

module.exports = { asObject, getAsyncIterator, getMethod, isAsyncIterable };
