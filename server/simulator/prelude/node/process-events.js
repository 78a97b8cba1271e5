// The events that end or endanger the process (N14 to N17).

const host = require("../host.js");
const run = require("../language/run.js");
const { caught, isDoubtful, reportUncaught } = require("../language/errors.js");
const { attempt, register, tick } = require("../language/scheduling.js");
const { coded } = require("./errors.js");
const { process } = require("./process.js");

const UNSETTLED_AWAIT = 13;

/** Promises that were announced as unhandled. */
const announced = new WeakSet();
/** @type {object[]} */
const handledSince = [];
/** @type {((error: unknown) => void) | null} */
let capture = null;

/** @typedef {import("../host.js").Queue} Queue */

/** Node, not the program, calls an event's listeners. Returns whether it has any. @param {Queue} queue @param {string} event */
function startListening(queue, event) {
  const [listener] = process.listeners(event);
  if (!listener) return false;
  run.cursor[0] = 0;
  host.startJob(queue, register(`${event} event`, queue, listener));
  return true;
}

/** @param {Queue} queue @param {string} event @param {unknown[]} args */
function announce(queue, event, ...args) {
  if (!startListening(queue, event)) return false;
  attempt(() => process.emit(event, ...args));
  return true;
}

/** @param {unknown} error @param {boolean} isRejection @param {number} site */
function uncaught(error, isRejection, site) {
  const origin = isRejection || run.isEntryFailing ? "unhandledRejection" : "uncaughtException";
  const shown = isRejection && !(typeof error === "object" && error && "stack" in error) ? wrapReason(error) : error;
  const isOurs = isDoubtful(error);
  if (capture || process.listenerCount("uncaughtException") > 0) caught(error);
  const emit = (/** @type {string} */ event, /** @type {unknown[]} */ ...args) =>
    startListening(host.currentQueue(), event) && process.emit(event, ...args);
  try {
    emit("uncaughtExceptionMonitor", shown, origin);
    if (capture) return capture(shown);
    if (emit("uncaughtException", shown, origin)) return;
  } catch (failure) {
    return reportUncaught(failure, { isRejection: false, isFatal: true });
  }
  if (!isOurs && !process._exiting && !run.settings.hasEntry) {
    process._exiting = true;
    try {
      emit("exit", (process.exitCode = 1));
    } catch {
      // Node is already dying of the first error.
    }
  }
  reportUncaught(error, { isRejection, isFatal: true, site });
}

/** @param {unknown} reason */
function wrapReason(reason) {
  if (run.isUnknown(reason)) return reason;
  const text = Object(reason) === reason ? "#<Object>" : String(reason);
  const message =
    "This error originated either by throwing inside of an async function without a catch block, or by rejecting a " +
    `promise which was not handled with .catch(). The promise rejected with the reason "${text}".`;
  return Object.assign(coded("ERR_UNHANDLED_REJECTION", message), { name: "UnhandledPromiseRejection" });
}

/** @param {Map<object, unknown>} unhandled */
function reportRejections(unhandled) {
  for (const promise of handledSince.splice(0)) {
    if (announce("nextTick", "rejectionHandled", promise)) continue;
    emitWarning("Promise rejection was handled asynchronously", "PromiseRejectionHandledWarning");
  }
  const batch = [...unhandled];
  unhandled.clear();
  for (const [promise, reason] of batch) {
    announced.add(promise);
    if (!announce("nextTick", "unhandledRejection", reason, promise)) uncaught(reason, true, 0);
  }
}

/** @param {any} warning @param {any} [type] @param {unknown} [code] */
function emitWarning(warning, type, code) {
  const details = typeof type === "object" && type ? type : { type, code };
  let error = warning;
  if (!(warning instanceof Error)) {
    error = Object.assign(new Error(warning), { name: typeof details.type === "string" ? details.type : "Warning" });
    for (const key of ["code", "detail"]) if (typeof details[key] === "string") error[key] = details[key];
  }
  tick("warning event", () => process.emit("warning", error), process.listeners("warning")[0]);
}

/** @param {unknown} [code] @returns {never} */
function exit(code) {
  const [site] = run.cursor;
  if (code !== undefined) process.exitCode = code;
  if (!process._exiting && !run.settings.hasEntry) {
    process._exiting = true;
    process.emit("exit", process.exitCode ?? 0);
  }
  return host.exit(run.isUnknown(process.exitCode) ? 0 : Number(process.exitCode ?? 0), site);
}

module.exports = {
  emitWarning,
  exit,
  reportRejections,
  uncaught,
  /** @param {object} promise */
  handledLate: (promise) => void (announced.delete(promise) && handledSince.push(promise)),
  idle: () => announce("task", "beforeExit", process.exitCode ?? 0),
  finish() {
    process._exiting = true;
    if (run.isEntryPending) process.exitCode ??= UNSETTLED_AWAIT;
    announce("task", "exit", process.exitCode ?? 0);
  },
  /** @param {typeof capture} callback */
  setCapture: (callback) => void (capture = callback),
  hasCapture: () => capture !== null,
};
