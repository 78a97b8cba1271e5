// Defines globals, and takes away those of the engine's own that would tell on the real machine.

const { microtask } = require("./scheduling.js");

const { defineProperty } = Object;

// The engine's own versions read the real clock, collect garbage too soon, or take too many ticks.
const engine = { Atomics, WeakRef };
for (const name of "performance Atomics WeakRef FinalizationRegistry AsyncDisposableStack InternalError".split(" ")) {
  Reflect.deleteProperty(globalThis, name);
}

/** @param {string} name @param {unknown} value */
function define(name, value) {
  Reflect.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  return value;
}

/** @param {string} name @param {() => unknown} create */
function defineLazily(name, create) {
  defineProperty(globalThis, name, {
    get() {
      const value = create();
      return value === undefined ? value : define(name, value);
    },
    set: (value) => define(name, value),
    configurable: true,
  });
}

define("queueMicrotask", function queueMicrotask(/** @type {() => void} */ callback) {
  if (typeof callback !== "function") throw new TypeError('The "callback" argument must be of type function');
  microtask("queueMicrotask", callback);
});

module.exports = { define, defineLazily, engine };
