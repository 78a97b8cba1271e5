// Functions that try something again and again on the real clock, until it works.

const run = require("../../language/run.js");
const { caught } = require("../../language/errors.js");
const { NativePromise } = require("../../language/promises.js");
const { Timeout } = require("../../node/timers.js");
const { Deadline } = require("./deadlines.js");
const { afterRounds } = require("./flow.js");
const { toKnown } = require("./pending-timers.js");
const { catching } = require("./verdicts.js");

/** About how many rounds of microtasks `expect.poll` takes once its assertion holds. */
const POLL_ROUNDS = 6;

/** @param {any} options */
function limitsOf(options) {
  const { interval = 50, timeout = 1000 } = typeof options === "number" ? { timeout: options } : (options ?? {});
  return { interval: Number(toKnown(interval)), timeout: Number(toKnown(timeout)) };
}

/** Vitest moves a fake clock on at each try. @param {number} interval */
const advance = (interval) => require("./fake-timers.js").installed()?.tick(interval);

/** Tries once. @param {() => any} attempt @param {(value: unknown) => void} pass @param {(error: unknown) => void} fail */
function tryOnce(attempt, pass, fail) {
  const { value, error, hasThrown } = catching(attempt);
  const result = run.isUnknown(value) ? run.unknowns.asAwaited(value) : value;
  if (hasThrown) fail(error);
  else if (run.isUnknown(result) || typeof result?.then !== "function") pass(result);
  else result.then(pass, (/** @type {unknown} */ reason) => (caught(reason), fail(reason)));
}

/**
 * `vi.waitFor` tries until nothing is thrown, and `vi.waitUntil` until the result is truthy.
 * @param {"vi.waitFor" | "vi.waitUntil"} api
 * @returns {(callback: () => unknown, options?: unknown) => Promise<unknown>}
 */
const waiter = (api) => (callback, options) =>
  new NativePromise((resolve, reject) => {
    const { interval, timeout } = limitsOf(options);
    let state = "idle";
    /** @type {unknown} */
    let lastError = new Error(`Timed out in ${api}!`);
    /** @type {InstanceType<typeof Timeout> | undefined} */
    let timer;
    /** @param {(value: unknown) => void} settle @param {unknown} value */
    const end = (settle, value) => ((state = "over"), deadline.clear(), timer?.close(), settle(value));
    const deadline = new Deadline(() => end(reject, lastError));
    const again = () => void (state = state === "over" ? state : "idle");
    const pass = (/** @type {unknown} */ value) =>
      api === "vi.waitFor" || run.unknowns.toFlag(value, true) ? end(resolve, value) : again();
    const fail = (/** @type {unknown} */ error) =>
      api === "vi.waitFor" ? ((lastError = error), again()) : end(reject, error);
    function step() {
      advance(interval);
      if (state !== "idle") return;
      state = "trying";
      tryOnce(callback, pass, fail);
    }
    const [site] = run.cursor;
    step();
    if (state === "over") return;
    run.cursor[0] = site;
    deadline.set(timeout);
    timer = new Timeout(api, step, interval, [], true);
  });

/**
 * Waits a full interval after each failure.
 * @param {string} api
 * @param {() => unknown} attempt
 * @param {unknown} options
 * @param {(interval: number) => void} [beforeRetry]
 */
const retrying = (api, attempt, options, beforeRetry) =>
  new NativePromise((resolve, reject) => {
    const { interval, timeout } = limitsOf(options);
    /** @type {InstanceType<typeof Timeout> | undefined} */
    let timer;
    let isOver = false;
    const deadline = new Deadline(() => ((isOver = true), timer?.close(), reject(new Error(`${api}() timed out`))));
    const retry = () => (beforeRetry?.(interval), step());
    const step = () =>
      tryOnce(
        attempt,
        (value) => (deadline.clear(), resolve(value)),
        () => void (timer = isOver ? undefined : new Timeout(api, retry, interval, [], false)),
      );
    deadline.set(timeout);
    step();
  });

/** `t.waitFor` of `node:test`. @param {() => unknown} condition @param {unknown} options */
function retryAfterEach(condition, options) {
  const attempt = () => {
    const result = condition();
    return NativePromise.resolve(run.isUnknown(result) ? run.unknowns.asAwaited(result) : result);
  };
  return retrying("t.waitFor", attempt, options);
}

/** `expect.poll`, which starts when it is awaited. @param {() => unknown} read @param {(value: unknown) => unknown} judge @param {unknown} options */
function poll(read, judge, options) {
  const attempt = () =>
    NativePromise.resolve()
      .then(() => read())
      .then((value) => {
        const { error, hasThrown } = catching(() => judge(value));
        if (hasThrown) throw error;
        return new NativePromise((resolve) => afterRounds(POLL_ROUNDS, () => resolve(undefined)));
      });
  /** @type {Promise<unknown> | undefined} */
  let promise;
  const start = () => (promise ??= retrying("expect.poll", attempt, options, advance));
  // oxlint-disable-next-line unicorn/no-thenable -- the real one is lazy too
  return { then: (/** @type {any} */ pass, /** @type {any} */ fail) => start().then(pass, fail) };
}

module.exports = { poll, retryAfterEach, waitFor: waiter("vi.waitFor"), waitUntil: waiter("vi.waitUntil") };
