// Node, as the rest of the prelude sees it.

require("./differences.js");
const host = require("../host.js");
const run = require("../language/run.js");
const { reportUncaught, trackRejections } = require("../language/errors.js");
const { define } = require("../language/globals.js");
const { lifecycle } = require("./process.js");
const { globals: timers } = require("./timers.js");

for (const [name, value] of Object.entries(timers)) define(name, value);

const ends = () => !run.settings.standalone && lifecycle.holders.size === 0;

/** @type {import("../language/run.js").Runtime} */
module.exports = {
  report(error) {
    if (lifecycle.events) lifecycle.events.uncaught(error, false, run.cursor[0]);
    else reportUncaught(error, { isRejection: false, isFatal: true });
  },
  ...trackRejections(true, lifecycle),
  idle() {
    if (run.hasCalledUnknown && host.isAnyWaiting(["setTimeout", "setInterval", "setImmediate"])) {
      require("../unknown/value.js").doubt("model", "whether other code keeps the process alive");
    }
    return ends() && lifecycle.events !== undefined && lifecycle.events.idle();
  },
  finish() {
    if (ends()) lifecycle.events?.finish();
  },
  globals: () => require("./globals.js"),
  isPlatformGlobal: (name) => require("./platform.js").has(name),
  builtin: (specifier) => require("./builtins.js").builtin(specifier),
};
