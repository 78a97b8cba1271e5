// The browser, as the rest of the prelude sees it.

const { reportUncaught } = require("../errors.js");
require("./timers.js");

/** @type {Map<object, unknown>} */
const unhandled = new Map();

/** @type {import("../run.js").Runtime} */
module.exports = {
  report: (error, isRejection = false) => reportUncaught(error, { isRejection, isFatal: false }),
  rejected: (promise, reason, isHandled) => void (isHandled ? unhandled.delete(promise) : unhandled.set(promise, reason)),
  reportRejections() {
    for (const reason of unhandled.values()) reportUncaught(reason, { isRejection: true, isFatal: false, site: 0 });
    unhandled.clear();
  },
  idle: () => false,
  finish() {},
  globals: () => ({ window: () => globalThis, self: () => globalThis }),
  isPlatformGlobal: (name) => require("./platform.js").has(name),
  builtin: () => undefined,
};
