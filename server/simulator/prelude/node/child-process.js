// A child process. It keeps Node alive, and ends or fails to start after an unknown delay.

const host = require("../host.js");
const run = require("../language/run.js");
const { handOver, mayReport, unknownData } = require("../unknown/index.js");
const EventEmitter = require("./event-emitter.js");
const { complete, outsideEmitter } = require("./io.js");
const { lazily, unmodelled } = require("./members.js");

/**
 * @param {string} api
 * @param {(error: unknown) => void} [finish] For `exec`, which reports a failure to its callback.
 * @param {unknown} [handler] That callback.
 */
function child(api, finish, handler) {
  const [site] = run.cursor;
  const emitter = new EventEmitter();
  const code = unknownData("the exit code", { likely: { value: 0 } });
  const signal = unknownData("the signal", { isLikelyTruthy: false });
  const end = () => {
    const isHeard = finish ? handler !== undefined : emitter.listenerCount("error") > 0;
    const error = isHeard ? mayReport(api, site) : undefined;
    if (error && !finish) emitter.emit("error", error);
    else emitter.emit("exit", code, signal);
    finish?.(error ?? null);
    emitter.emit("close", code, signal);
  };
  const ticket = complete(api, end, handler);
  emitter.on("newListener", (/** @type {unknown} */ event, /** @type {unknown} */ listener) => {
    // The other events come any number of times, or at times that are not modelled.
    if (event !== "exit" && event !== "close" && event !== "error") handOver(`${api}()`, [listener], "listener");
  });
  /** @param {string} name */
  const pipe = (name) => () => outsideEmitter(`${api}().${name}`);
  lazily(emitter, { stdin: pipe("stdin"), stdout: pipe("stdout"), stderr: pipe("stderr") });
  unmodelled(
    emitter,
    `${api}()`,
    "pid exitCode signalCode killed connected kill send disconnect stdio spawnargs spawnfile",
    { isData: true },
  );
  return Object.assign(emitter, {
    ref: () => host.setReferenced(ticket, true),
    unref: () => host.setReferenced(ticket, false),
  });
}

module.exports = { child };
