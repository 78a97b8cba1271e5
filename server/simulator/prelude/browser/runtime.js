// The browser, as the rest of the prelude sees it.

const { reportUncaught } = require("../errors.js");
require("./timers.js");

/** @type {Map<object, unknown>} */
const unhandled = new Map();
const remember = unhandled.set.bind(unhandled);
const forget = unhandled.delete.bind(unhandled);
const forEachUnhandled = unhandled.forEach.bind(unhandled);

/** Set once the program listens for errors or rejections. @type {{ events?: typeof import("./error-events.js") }} */
const listening = {};

/** @type {import("../run.js").Runtime & { listening: typeof listening }} */
module.exports = {
  listening,
  report(error, isRejection = false) {
    if (listening.events) listening.events.report(error);
    else reportUncaught(error, { isRejection, isFatal: false });
  },
  rejected(promise, reason, isHandled) {
    if (!isHandled) remember(promise, reason);
    else if (!forget(promise)) listening.events?.handledLate(promise, reason);
  },
  reportRejections() {
    if (listening.events) return listening.events.reportRejections(unhandled);
    forEachUnhandled((reason, promise) => {
      forget(promise);
      reportUncaught(reason, { isRejection: true, isFatal: false, site: 0 });
    });
  },
  idle: () => false,
  finish() {},
  globals: () => require("./globals.js"),
  isPlatformGlobal: (name) => require("./platform.js").has(name),
  builtin: () => undefined,
};
