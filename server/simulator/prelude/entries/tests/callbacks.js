// Calls a test, a hook or the body of a suite, and waits for its end.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { isDoubtful, reportUncaught } = require("../../language/errors.js");
const { follow } = require("../../language/promises.js");
const { siteOf } = require("../../language/scheduling.js");
const { Deadline } = require("./deadlines.js");
const { noteOwnJob } = require("./flow.js");

/**
 * @typedef {object} Callback
 * @property {any} body
 * @property {string} api What it was given to.
 * @property {number} site Where.
 * @property {number} [timeout]
 * @property {unknown[]} [args] A row of a table.
 */
/** @typedef {{ error: any, site: number, isTimeout?: boolean }} Failure */
/** @typedef {{ value?: any, failure?: Failure, isAsync?: boolean }} Outcome */
/** @typedef {{ deadline: InstanceType<typeof Deadline>, end: (outcome: Outcome) => void }} Call */
/**
 * @typedef {object} Manner
 * @property {unknown} [receiver]
 * @property {unknown[]} [args]
 * @property {number} [timeout]
 * @property {boolean} [takesDone] Whether it ends by calling one more argument.
 * @property {(call: Call) => void} [onStart]
 * @property {(invoke: () => unknown) => unknown} [around]
 */

/** @type {Set<unknown>} */
const uncalled = new Set();
/** Those that have begun and not ended. @type {Set<Callback>} */
const running = new Set();
let hasHooks = false;

/** @param {string} api @param {unknown} body @param {unknown} [timeout] @returns {Callback} */
function declare(api, body, timeout) {
  uncalled.add(body);
  hasHooks ||= api.startsWith("before");
  return { body, api, site: run.cursor[0], timeout: toTimeout(timeout) };
}

/** @param {unknown} timeout */
const toTimeout = (timeout) => (typeof timeout === "number" ? timeout : undefined);

/** How many arguments it takes, besides those of its row. @param {Callback} callback */
const arityOf = ({ body, args = [] }) => (typeof body?.length === "number" ? body.length - args.length : 0);

/** @param {unknown} error @returns {Outcome} */
function failedWith(error) {
  // A failure outside counts only where the program itself handles it.
  if (run.hasUnknowns) run.unknowns.noteUncaught(error);
  isDoubtful(error);
  return { failure: { error, site: run.cursor[0] } };
}

/** Shows the error of a failure where it was thrown. @param {Failure | undefined} failure */
function show(failure) {
  if (failure && !failure.isTimeout)
    reportUncaught(failure.error, { isRejection: false, isFatal: false, site: failure.site });
}

/** @param {any} given @param {(outcome: Outcome) => void} end */
function awaitResult(given, end) {
  const result = run.isUnknown(given) ? run.unknowns.asAwaited(given) : given;
  if (run.isUnknown(result) || typeof result?.then !== "function") return end({ value: result });
  /** @param {Outcome} outcome */
  const settle = (outcome) => (noteOwnJob(), end({ ...outcome, isAsync: true }));
  const pass = (/** @type {unknown} */ value) => settle({ value });
  const fail = (/** @type {unknown} */ error) => settle(failedWith(error));
  if (host.inspectPromise(result)) follow(result, pass, fail);
  else result.then(pass, fail);
}

/** @param {any} body @param {unknown} receiver @param {unknown[]} args */
function invoke(body, receiver, args) {
  const start = () => Reflect.apply(body, receiver, args);
  if (!run.settings.guarded) return start();
  return require("../../unknown/failures.js").unhandled(start, body[Symbol.toStringTag] === "AsyncFunction");
}

/** @param {Callback} callback @param {Manner} manner @returns {import("./flow.js").Wait} */
const call = (callback, manner) => (resume) => {
  const { receiver, args = [], takesDone, around = (start) => start() } = manner;
  const timeOut = () => end({ failure: { error: new Error("timed out"), site: 0, isTimeout: true }, isAsync: true });
  const deadline = new Deadline(timeOut);
  // One hook can be under way for several tests at once.
  const instance = { ...callback };
  /** @param {Outcome} outcome */
  function end(outcome) {
    if (!running.delete(instance)) return;
    deadline.clear();
    resume(outcome);
  }
  const done = (/** @type {unknown} */ error) => end(run.unknowns.toFlag(error) ? failedWith(error) : {});

  host.noteProgress();
  uncalled.delete(callback.body);
  running.add(instance);
  deadline.set(callback.timeout ?? manner.timeout ?? 0);
  manner.onStart?.({ deadline, end });
  run.cursor[0] = callback.site;
  let result;
  try {
    const all = [...(callback.args ?? []), ...args, ...(takesDone ? [done] : [])];
    result = around(() => invoke(callback.body, receiver, all));
  } catch (error) {
    return end(failedWith(error));
  }
  if (!takesDone) awaitResult(result, end);
};

/** The file has ended, so these functions never run. */
function noteUncalled() {
  for (const body of uncalled) if (!run.isUnknown(body) && siteOf(body) > 0) host.noteSkipped(siteOf(body));
  uncalled.clear();
}

module.exports = {
  arityOf,
  call,
  declare,
  failedWith,
  hasHooks: () => hasHooks,
  noteUncalled,
  running,
  show,
  toTimeout,
};
