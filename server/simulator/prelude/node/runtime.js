// Node, as the rest of the prelude sees it.

const run = require("../run.js");
const { reportUncaught } = require("../errors.js");
const { define } = require("../globals.js");
const { lifecycle, process } = require("./process.js");
const { globals: timers } = require("./timers.js");

for (const [name, value] of Object.entries(timers)) define(name, value);

/** @type {Map<object, unknown>} */
const unhandled = new Map();
const remember = unhandled.set.bind(unhandled);
const forget = unhandled.delete.bind(unhandled);
const forEachUnhandled = unhandled.forEach.bind(unhandled);

const ends = () => !run.settings.standalone && !lifecycle.isHeld();

/** @type {import("../run.js").Runtime} */
module.exports = {
  report(error, isRejection = false) {
    if (lifecycle.events) lifecycle.events.uncaught(error, isRejection, run.cursor[0]);
    else reportUncaught(error, { isRejection, isFatal: true });
  },
  rejected(promise, reason, isHandled) {
    if (!isHandled) remember(promise, reason);
    else if (!forget(promise)) lifecycle.events?.handledLate(promise);
  },
  reportRejections() {
    if (lifecycle.events) return lifecycle.events.reportRejections(unhandled);
    forEachUnhandled((reason, promise) => {
      forget(promise);
      reportUncaught(reason, { isRejection: true, isFatal: true, site: 0 });
    });
  },
  idle: () => ends() && lifecycle.events !== undefined && lifecycle.events.idle(),
  finish() {
    if (ends()) lifecycle.events?.finish();
  },
  globals: () => ({ global: () => globalThis, process: () => process }),
  isPlatformGlobal: (name) => require("./platform.js").has(name),
  builtin: (specifier) => require("./builtins.js").builtin(specifier),
};
