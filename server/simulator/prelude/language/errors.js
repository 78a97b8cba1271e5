// Reports an error that nothing caught, unless it may only come from what we do not know.

const host = require("../host.js");
const run = require("./run.js");

const { isError } = Error;
const { getPrototypeOf } = Reflect;
const [TYPE_ERROR, REFERENCE_ERROR] = [TypeError.prototype, ReferenceError.prototype];

/**
 * An unknown value is not the string or array that it stands for, so built-ins may reject it.
 * Reading a property of `undefined` cannot be its fault.
 * @param {unknown} error
 */
function mayComeFromUnknown(error) {
  if (!run.hasUnknowns) return false;
  if (run.isUnknown(error)) return false;
  return (
    error instanceof TypeError &&
    /^(not a|invalid|cannot convert(?! undefined or null)|.*(object expected|not (iterable|an object)))/i.test(
      error.message,
    )
  );
}

/**
 * Whether `error` may be ours. If so, the run goes on with no certainty, and the error is not shown.
 * @param {unknown} error
 */
function isDoubtful(error) {
  const isOurs = mayComeFromUnknown(error);
  if (isOurs) run.unknowns.doubt("value", "a value that a built-in refused");
  return isOurs;
}

/** One of the program's handlers is about to see `error`, or one that it has no name for. @param {unknown} [error] */
function caught(error) {
  if (run.hasUnknowns) run.unknowns.noteHandled(error);
  const kind = isError(error) && getPrototypeOf(error);
  if (kind !== TYPE_ERROR && kind !== REFERENCE_ERROR) return;
  try {
    isDoubtful(error);
    require("./messages.js").reword(/** @type {Error} */ (error));
  } catch {
    // The stack may be full, or the program may have replaced the built-ins.
  }
}

/**
 * @param {any} error
 * @param {{ isRejection: boolean, isFatal: boolean, site?: number }} options
 */
function reportUncaught(error, { isRejection, isFatal, site = run.cursor[0] }) {
  if (run.hasUnknowns) run.unknowns.noteUncaught(error);
  if (isDoubtful(error)) return;
  const stack = Error.isError(error) && typeof error.stack === "string" ? error.stack : "";
  const text = require("./format.js").describeThrown(error);
  host.uncaught(text.toWellFormed(), stack.toWellFormed(), site, isRejection, isFatal);
}

/** @type {Map<object, unknown>} */
const unhandled = new Map();
const remember = unhandled.set.bind(unhandled);
const forget = unhandled.delete.bind(unhandled);
const forEachUnhandled = unhandled.forEach.bind(unhandled);

/**
 * A runtime's hooks for rejections.
 * @param {boolean} isFatal
 * @param {{ events?: { handledLate(promise: object, reason: unknown): void, reportRejections(all: typeof unhandled): void } }} listening
 * @returns {Pick<import("./run.js").Runtime, "rejected" | "reportRejections">}
 */
const trackRejections = (isFatal, listening) => ({
  rejected(promise, reason, isHandled) {
    if (!isHandled) remember(promise, reason);
    else if (!forget(promise)) listening.events?.handledLate(promise, reason);
  },
  reportRejections() {
    if (listening.events) return listening.events.reportRejections(unhandled);
    forEachUnhandled((reason, promise) => {
      forget(promise);
      reportUncaught(reason, { isRejection: true, isFatal, site: 0 });
    });
  },
});

module.exports = { caught, isDoubtful, reportUncaught, trackRejections };
