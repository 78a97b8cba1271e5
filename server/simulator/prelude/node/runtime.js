// Node, as the rest of the prelude sees it.

const { reportUncaught } = require("../errors.js");
const { define } = require("../globals.js");
const { tick } = require("../scheduling.js");
const timers = require("./timers.js");

for (const [name, value] of Object.entries(timers)) define(name, value);

/** @type {Map<object, unknown>} */
const unhandled = new Map();

/** @type {import("../run.js").Runtime} */
module.exports = {
  report: (error, isRejection = false) => reportUncaught(error, { isRejection, isFatal: true }),
  rejected: (promise, reason, isHandled) => void (isHandled ? unhandled.delete(promise) : unhandled.set(promise, reason)),
  reportRejections() {
    for (const reason of unhandled.values()) reportUncaught(reason, { isRejection: true, isFatal: true, site: 0 });
    unhandled.clear();
  },
  idle: () => false,
  finish() {},
  globals: () => ({
    global: () => globalThis,
    process: () => ({
      /** @param {Function} callback @param {unknown[]} args */
      nextTick: (callback, ...args) => tick("process.nextTick", () => callback(...args), callback),
    }),
  }),
  isPlatformGlobal: () => false,
  builtin: () => undefined,
};
