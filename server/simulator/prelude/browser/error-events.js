// The window's `error`, `unhandledrejection` and `rejectionhandled` events (B13).

const run = require("../language/run.js");
const { caught, reportUncaught } = require("../language/errors.js");
const { task } = require("../language/scheduling.js");
const { emit, fire, listenersOf } = require("../common/event-target.js");
const { ErrorEvent, PromiseRejectionEvent } = require("./events.js");

/** Rejections whose event is queued or being fired. @type {Set<object>} */
const announcing = new Set();
/** @type {WeakSet<object>} */
const announced = new WeakSet();
let isReporting = false;

/** @param {string} message @param {unknown} error Returns whether no listener dealt with it. */
function emitError(message, error) {
  isReporting = true;
  const isUnhandled = emit(globalThis, new ErrorEvent("error", { message, error, cancelable: true }));
  isReporting = false;
  return isUnhandled;
}

/** Chromium calls the listeners before the microtasks that the failed callback left. @param {unknown} error */
function report(error) {
  const site = run.cursor[0];
  const text = Error.isError(error)
    ? `${error.name}: ${String(error.message)}`
    : require("../language/format.js").formatSafely([error]);
  if (listenersOf(globalThis, "error").length > 0) caught(error);
  if (isReporting || emitError(`Uncaught ${text}`, error))
    reportUncaught(error, { isRejection: false, isFatal: false, site });
}

/** @param {Map<object, unknown>} unhandled */
function reportRejections(unhandled) {
  const batch = [...unhandled];
  unhandled.clear();
  for (const [promise] of batch) announcing.add(promise);
  const announce = () => {
    for (const [promise, reason] of batch) {
      if (!announcing.has(promise)) continue;
      if (listenersOf(globalThis, "unhandledrejection").length > 0) caught(reason);
      const event = new PromiseRejectionEvent("unhandledrejection", { promise, reason, cancelable: true });
      if (fire(globalThis, event, "unhandledrejection"))
        reportUncaught(reason, { isRejection: true, isFatal: false, site: 0 });
      if (announcing.delete(promise)) announced.add(promise);
    }
  };
  const isHeard = ["unhandledrejection", "rejectionhandled"].some((type) => listenersOf(globalThis, type).length > 0);
  if (isHeard && batch.length > 0) task("unhandledrejection", "dom", announce, { site: 0 });
  else announce();
}

/** @param {object} promise @param {unknown} reason */
function handledLate(promise, reason) {
  announcing.delete(promise);
  const type = "rejectionhandled";
  if (!announced.delete(promise) || listenersOf(globalThis, type).length === 0) return;
  task(type, "dom", () => fire(globalThis, new PromiseRejectionEvent(type, { promise, reason }), type));
}

module.exports = { emitError, handledLate, report, reportRejections };
