// Built-ins whose engine versions would block the worker or depend on garbage collection.

const host = require("../host.js");
const run = require("../run.js");
const { engine } = require("../globals.js");

/** @param {Int32Array} array @param {number} index @param {number} expected @param {number} [timeout] */
function wait(array, index, expected, timeout = Infinity) {
  if (run.settings.runtime === "browser") throw new TypeError("Atomics.wait cannot be called in this context");
  if (engine.Atomics.load(array, index) !== expected) return "not-equal";
  host.block(Number.isNaN(+timeout) ? Infinity : +timeout);
  return "timed-out";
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

module.exports = { Atomics: Object.assign(engine.Atomics, { wait }), FinalizationRegistry, WeakRef };
