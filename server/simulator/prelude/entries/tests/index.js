// A test file as a main run: sets up the model of its runner, and hands it what the real one would catch.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { defineLazily } = require("../../language/globals.js");
const { lifecycle, process } = require("../../node/process.js");
const { failedWith, hasHooks, noteUncalled, show } = require("./callbacks.js");
const { drive, exchange } = require("./flow.js");

/**
 * @typedef {object} Runner
 * @property {(specifier: string) => unknown} provide The exports of its own module.
 * @property {Record<string, () => unknown>} globals
 * @property {() => import("./flow.js").Flow} [runFile] What follows the top level.
 * @property {() => unknown} [prepare] Loads what nearly every test uses, so that replays and edits find it loaded.
 * @property {boolean} isTornDown Whether what is left at the file's end never runs.
 * @property {(failure: import("./callbacks.js").Failure, isRejection: boolean, context?: any) => boolean} takesError False if it ends the process.
 * @property {() => unknown} [contextNow] What it needs to know of the moment when a promise is rejected.
 */

const RUNNERS = {
  node: () => require("./node-test.js"),
  vitest: () => require("./vitest.js"),
  jest: () => require("./jest.js"),
  mocha: () => require("./mocha.js"),
};

/** @type {Runner} */
const runner = RUNNERS[/** @type {keyof typeof RUNNERS} */ (run.settings.runner)]();
const { report, finish } = run.runtime;
/** @type {Map<object, [reason: unknown, context: unknown]>} */
const unhandled = new Map();

function noteEnd() {
  if (run.settings.hasEntry) return;
  noteUncalled();
  require("./pending-timers.js").notePending();
}

function tearDown() {
  if (!runner.isTornDown || run.settings.hasEntry) return;
  noteEnd();
  host.exit(0, 0);
}

/** @param {unknown} error @param {boolean} isRejection @param {unknown} [context] */
function take(error, isRejection, context) {
  const event = isRejection ? "unhandledRejection" : "uncaughtException";
  const isHeard = lifecycle.events && process.listenerCount(event) > 0;
  // Jest gives the file a copy of `process`, whose listeners hear nothing.
  if (isHeard && run.settings.runner !== "jest") {
    run.unknowns.noteHandled(error);
    process.emit(event, error);
    if (run.settings.runner === "vitest") return;
  }
  const failure = /** @type {import("./callbacks.js").Failure} */ (failedWith(error).failure);
  if (!runner.takesError({ ...failure, site: isRejection ? 0 : failure.site }, isRejection, context)) report(error);
}

/** The file's top level has thrown. @param {unknown} error */
function failFile(error) {
  if (!runner.isTornDown) return report(error);
  show(failedWith(error).failure);
  drive(exchange(10, 250), tearDown);
}

/** A function that is run on its own has had no hooks before it. */
function beginEntry() {
  if (hasHooks()) run.unknowns.doubt("model", "what the file's hooks have done");
}

/** Called before the file's imports. */
function install() {
  run.provide = runner.provide;
  for (const [name, create] of Object.entries(runner.globals)) defineLazily(name, create);
  // With a trigger, no function of the runner's is taken to be quiet.
  run.triggers.set(runner, () => []);
  run.failsOpenAssertion = (name) => require("./verdicts.js").failsOpen(name);
  run.afterTopLevel = () => {
    if (runner.runFile) drive(runner.runFile(), tearDown);
  };
  Object.assign(run.runtime, {
    report: (/** @type {unknown} */ error) => (run.isEntryFailing ? failFile(error) : take(error, false)),
    /** @type {typeof run.runtime.rejected} */
    rejected(promise, reason, isHandled) {
      if (isHandled) unhandled.delete(promise);
      else unhandled.set(promise, [reason, runner.contextNow?.()]);
    },
    reportRejections() {
      for (const [promise, [reason, context]] of unhandled) if (unhandled.delete(promise)) take(reason, true, context);
    },
    finish: () => (noteEnd(), finish()),
  });
  runner.prepare?.();
  // The runner's environment may define globals.
  if (run.settings.runner !== "node") run.admitGlobals();
}

module.exports = { beginEntry, failFile, install };
