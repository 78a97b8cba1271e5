// `node:timers/promises` (N12).

const run = require("../language/run.js");
const { NativePromise, awaited, follow } = require("../language/promises.js");
const { AbortError, expectType, refuseIfAborted } = require("./errors.js");
const { Immediate, Timeout } = require("./timers.js");

const API = "timers/promises";
/** With a signal, Node hands the result on through a `finally`, which takes this many rounds of microtasks. */
const ROUNDS_WITH_SIGNAL = 5;

/** @param {unknown} delay @param {unknown} options */
function check(delay, options) {
  if (delay !== undefined) expectType("delay", delay, "number");
  expectType("options", options, "object");
  return refuseIfAborted(options);
}

/**
 * @param {unknown} delay
 * @param {any} options
 * @param {(fire: (value: unknown) => void) => InstanceType<typeof Timeout | typeof Immediate>} start
 */
function wait(delay, options, start) {
  const { promise, resolve, reject } = NativePromise.withResolvers();
  let signal;
  try {
    signal = check(delay, options);
  } catch (error) {
    return NativePromise.reject(error);
  }
  const handle = start(resolve);
  if (options.ref === false) handle.unref();
  if (!signal) return promise;
  const abort = () => {
    if (handle._destroyed) return;
    handle[Symbol.dispose]();
    reject(new AbortError(signal));
  };
  signal.addEventListener("abort", abort, require("../common/event-target.js").INTERNAL);
  let result = promise;
  for (let round = 0; round < ROUNDS_WITH_SIGNAL; round++) {
    const previous = result;
    result = new NativePromise((pass, fail) => follow(previous, pass, fail));
  }
  return result;
}

/** @param {unknown} [delay] @param {unknown} [value] @param {unknown} [options] */
const setTimeout = (delay, value, options = {}) =>
  wait(delay, options, (fire) => new Timeout(API, fire, delay, [value], false));

/** @param {unknown} [value] @param {unknown} [options] */
const setImmediate = (value, options = {}) => wait(undefined, options, (fire) => new Immediate(API, fire, [value]));

/** @param {unknown} [delay] @param {unknown} [value] @param {any} [options] */
function setInterval(delay, value, options = {}) {
  const [site] = run.cursor;
  const { lowered, wait: pause } = require("./lowered.js");
  return lowered(function* () {
    const signal = check(delay, options);
    let due = 0;
    /** @type {((value?: unknown) => void) | undefined} */
    let wake;
    const rouse = (/** @type {() => unknown} */ outcome) => {
      wake?.(outcome());
      wake = undefined;
    };
    run.cursor[0] = site;
    const timer = new Timeout(API, () => (due++, rouse(() => {})), delay, [], true);
    if (options.ref === false) timer.unref();
    const abort = () => (timer.close(), rouse(() => NativePromise.reject(new AbortError(signal))));
    signal?.addEventListener("abort", abort, require("../common/event-target.js").INTERNAL);
    try {
      while (!signal?.aborted) {
        if (due === 0) yield pause(awaited(API, 0, new NativePromise((resolve) => (wake = resolve))));
        for (; due > 0; due--) yield value;
      }
      throw new AbortError(signal);
    } finally {
      timer.close();
      signal?.removeEventListener("abort", abort);
    }
  });
}

const scheduler = {
  /** @param {unknown} delay @param {unknown} [options] */
  wait: (delay, options) => setTimeout(delay, undefined, options),
  yield: () => setImmediate(),
};

module.exports = { scheduler, setImmediate, setInterval, setTimeout };
