// Built-ins whose engine versions would block the worker or depend on garbage collection.

const host = require("../host.js");
const run = require("../language/run.js");
const { engine } = require("../language/globals.js");
const { NativePromise } = require("../language/promises.js");
const { cancel, task } = require("../language/scheduling.js");
const differences = require("./differences.js");
const { nameClasses } = require("./partial.js");

/** @param {Int32Array} array @param {number} index @param {number} expected @param {number} [timeout] */
function wait(array, index, expected, timeout = Infinity) {
  if (!differences.mayBlock) throw new TypeError("Atomics.wait cannot be called in this context");
  if (engine.Atomics.load(array, index) !== expected) return "not-equal";
  host.block(Number.isNaN(+timeout) ? Infinity : +timeout);
  return "timed-out";
}

/**
 * Those who wait in `waitAsync`, oldest first.
 * @type {Set<{ buffer: ArrayBufferLike, at: number, wake: () => void }>}
 */
const waiters = new Set();
const { notify: checkNotify } = engine.Atomics;

/** @param {Int32Array} array @param {number} index */
const addressOf = (array, index) => array.byteOffset + index * array.BYTES_PER_ELEMENT;

/** @param {Int32Array} array @param {number} index @param {number} expected @param {number} [timeout] */
function waitAsync(array, index, expected, timeout = Infinity) {
  if (engine.Atomics.load(array, index) !== expected) return { async: false, value: "not-equal" };
  if (timeout <= 0) return { async: false, value: "timed-out" };
  // V8 settles the promise outside the queues that the loops model.
  run.unknowns.doubt("model", "`Atomics.waitAsync`");
  const { promise, resolve } = NativePromise.withResolvers();
  const expire = () => waiters.delete(waiter) && resolve("timed-out");
  const timer = timeout < Infinity ? task("Atomics.waitAsync", "timer", expire, { delay: timeout }) : 0;
  const wake = () => {
    if (timer !== 0) cancel(timer);
    task("Atomics.waitAsync", "io", () => resolve("ok"), { delay: 0 });
  };
  const waiter = { buffer: array.buffer, at: addressOf(array, index), wake };
  waiters.add(waiter);
  return { async: true, value: promise };
}

/** @param {Int32Array} array @param {number} index @param {number} [count] */
function notify(array, index, count = Infinity) {
  checkNotify(array, index, count);
  const woken = [...waiters].filter(({ buffer, at }) => buffer === array.buffer && at === addressOf(array, index));
  woken.splice(Math.max(count, 0));
  for (const waiter of woken) {
    waiters.delete(waiter);
    waiter.wake();
  }
  return woken.length;
}

/** Nothing is ever collected, which a runtime is free to do. */
class WeakRef {
  #target;
  /** @param {WeakKey} target */
  constructor(target) {
    this.#target = new engine.WeakRef(target).deref();
  }

  deref() {
    return this.#target;
  }
}

class FinalizationRegistry {
  register() {
    host.leaveOpen();
  }

  unregister() {
    return true;
  }
}

nameClasses({ FinalizationRegistry, WeakRef });

module.exports = { Atomics: Object.assign(engine.Atomics, { notify, wait, waitAsync }), FinalizationRegistry, WeakRef };
