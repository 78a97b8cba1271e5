// `process`. Most files only call `nextTick`, so the rest loads when something else is asked for.

const host = require("../host.js");
const { tick } = require("../language/scheduling.js");

const { apply, get, has } = Reflect;

const lifecycle = {
  /** Set once the program can listen to the process. */
  events: /** @type {typeof import("./process-events.js") | undefined} */ (undefined),
  /** The open ports and watchers, which keep the process waiting. @type {Set<object>} */
  holders: new Set(),
  /** @param {object} holder @param {boolean} holds */
  hold(holder, holds) {
    lifecycle.holders[holds ? "add" : "delete"](holder);
    host.setHeld(lifecycle.holders.size > 0);
  },
};

const complete = () => require("./process-members.js");

/** @type {any} */
const process = {
  __proto__: new Proxy({}, { get: (_, key) => get(complete(), key), has: (_, key) => has(complete(), key) }),
  /** @param {Function} callback @param {unknown[]} args */
  nextTick(callback, ...args) {
    if (typeof callback !== "function") throw require("./errors.js").notAFunction("callback", callback);
    tick("process.nextTick", () => apply(callback, undefined, args), callback);
  },
};

module.exports = { lifecycle, process };
