// Node, as the rest of the prelude sees it.

require("./differences.js");
const host = require("../host.js");
const run = require("../language/run.js");
const { reportUncaught, trackRejections } = require("../language/errors.js");
const { define } = require("../language/globals.js");
const { lifecycle } = require("./process.js");
const { globals: timers } = require("./timers.js");

for (const [name, value] of Object.entries(timers)) define(name, value);

const ends = () => !run.settings.hasEntry && lifecycle.holders.size === 0;

/** @type {import("../language/run.js").Runtime} */
module.exports = {
  report(error) {
    if (lifecycle.events) lifecycle.events.uncaught(error, false, run.cursor[0]);
    else reportUncaught(error, { isRejection: false, isFatal: true });
  },
  ...trackRejections(true, lifecycle),
  idle() {
    const isWaiting = () => host.isAnyWaiting(["setTimeout", "setInterval", "setImmediate"]);
    if (run.hasRunOutOfSight && ends() && isWaiting() && run.unknowns.departs("keepsAlive", "")) {
      lifecycle.hold(run, true);
      return true;
    }
    return ends() && lifecycle.events !== undefined && lifecycle.events.idle();
  },
  finish() {
    if (ends()) lifecycle.events?.finish();
  },
  globals: () => require("./globals.js"),
  isPlatformGlobal: (name) => require("./platform.js").has(name),
  mayHaveGlobal: (name, isProbed) =>
    !isProbed && require("./platform.js").isKnownElsewhere(name, run.settings.explicitRuntime),
  builtin: (specifier) => require("./builtins.js").builtin(specifier),
  isBundled: false,
  mayImportAtOnce: true,
  roundsBeforeCrash: 4,
  shortestScannedSort: 8,
  passesOnTriedPromise: false,
  callsCustomInspect: true,
};
