// The browser, as the rest of the prelude sees it.

require("./differences.js");
const { reportUncaught, trackRejections } = require("../language/errors.js");
require("./timers.js");
require("./window-members.js");

/** Set once the program listens for errors or rejections. @type {{ events?: typeof import("./error-events.js") }} */
const listening = {};

/** Filled in if the page's text is known. @type {{ elementNamed?: (id: string) => object | undefined, noteUnseenCode?: () => void, defines?: (name: string) => boolean }} */
const page = {};

/** @type {import("../language/run.js").Runtime & { listening: typeof listening, page: typeof page }} */
module.exports = {
  listening,
  page,
  report(error) {
    if (listening.events) listening.events.report(error);
    else reportUncaught(error, { isRejection: false, isFatal: false });
  },
  ...trackRejections(false, listening),
  idle: () => false,
  finish() {},
  globals: () => require("./globals.js"),
  isPlatformGlobal: (name) => require("./platform.js").has(name),
  // A page's other scripts can define anything. What one in sight defines is no browser's or extension's.
  mayHaveGlobal: (name, isProbed) =>
    !(isProbed && require("./platform.js").isOnlyElsewhere(name)) && !page.defines?.(name),
  builtin: () => undefined,
  isBundled: true,
  mayImportAtOnce: false,
  roundsBeforeCrash: 0,
  shortestScannedSort: 16,
  passesOnTriedPromise: true,
  callsCustomInspect: false,
};
