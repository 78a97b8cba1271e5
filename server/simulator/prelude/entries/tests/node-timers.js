// The `mock.timers` of `node:test`. Its clock jumps to the end of a tick before any timer fires.

const run = require("../../language/run.js");
const { NativePromise } = require("../../language/promises.js");
const { AbortError, coded } = require("../../node/errors.js");
const { pending, toKnown } = require("./pending-timers.js");
const { Replacements, createDate } = require("./replacing.js");

/** @typedef {{ callback: Function, args: unknown[], site: number, at: number, id: number, interval?: number }} Timer */

const ALL = ["setTimeout", "setInterval", "setImmediate", "Date", "scheduler.wait", "AbortSignal.timeout"];
const LONGEST_DELAY = 2 ** 31 - 1;
/** An immediate is due before any timer. */
const IMMEDIATE = -1;

/** A binary heap. Its shape matters, since `runAll` goes only as far as the timer in the last slot. */
class Queue {
  /** @type {Timer[]} */
  slots = [];

  /** @param {number} first @param {number} second */
  #precedes(first, second) {
    const [a, b] = [this.slots[first], this.slots[second]];
    return first < this.slots.length && (a.at - b.at || a.id - b.id) < 0;
  }

  /** @param {number} at */
  #settle(at) {
    const [parent, left] = [(at - 1) >> 1, 2 * at + 1];
    const child = this.#precedes(left + 1, left) ? left + 1 : left;
    const next = at > 0 && this.#precedes(at, parent) ? parent : this.#precedes(child, at) ? child : at;
    if (next === at) return;
    [this.slots[at], this.slots[next]] = [this.slots[next], this.slots[at]];
    this.#settle(next);
  }

  /** @param {Timer} timer */
  add(timer) {
    pending.add(timer);
    this.#settle(this.slots.push(timer) - 1);
  }

  /** @param {Timer} timer */
  remove(timer) {
    const at = this.slots.indexOf(timer);
    if (at < 0) return;
    pending.delete(timer);
    const last = /** @type {Timer} */ (this.slots.pop());
    if (at === this.slots.length) return;
    this.slots[at] = last;
    this.#settle(at);
  }
}

function createTimers() {
  const replaced = new Replacements();
  const queue = new Queue();
  const { slots } = queue;
  /** @type {WeakMap<object, Timer>} */
  const timersByHandle = new WeakMap();
  let [now, lastId, isEnabled] = [0, 0, false];

  /** @param {any} handle */
  function clear(handle) {
    if (run.isUnknown(handle) && slots.length > 0) run.unknowns.doubt("value", handle);
    const timer = timersByHandle.get(handle);
    if (timer) queue.remove(Object.assign(timer, { interval: undefined }));
  }

  /** @param {boolean} repeats @param {Function} callback @param {any} given @param {unknown[]} args */
  function add(repeats, callback, given, ...args) {
    const wanted = Number(toKnown(given));
    const delay = wanted > LONGEST_DELAY ? 1 : wanted;
    const timer = {
      callback,
      args,
      site: run.cursor[0],
      at: now + delay,
      id: ++lastId,
      interval: repeats ? delay : undefined,
    };
    const same = () => handle;
    const close = () => (clear(handle), handle);
    /** @type {object} */
    const handle = { ref: same, unref: same, refresh: same, hasRef: () => true, close, [Symbol.dispose]: close };
    timersByHandle.set(handle, timer);
    queue.add(timer);
    return handle;
  }

  /** @param {unknown} delay @param {unknown} [value] @param {any} [options] */
  async function wait(delay, value, { signal } = {}) {
    if (signal?.aborted) throw new AbortError(signal);
    const { promise, resolve, reject } = NativePromise.withResolvers();
    signal?.addEventListener("abort", () => reject(new AbortError(signal)));
    const handle = add(false, resolve, delay);
    try {
      await promise;
      return value;
    } finally {
      clear(handle);
    }
  }

  /** @param {string} kind @param {Function} set @param {unknown} promised */
  function replaceTimer(kind, set, promised) {
    for (const owner of [globalThis, run.runtime.builtin("timers")]) {
      replaced.put(owner, `set${kind}`, (/** @type {unknown[]} */ ...args) => set(...args));
      replaced.put(owner, `clear${kind}`, clear);
    }
    replaced.put(run.runtime.builtin("timers/promises"), `set${kind}`, promised);
  }

  /** @type {Record<string, () => void>} */
  const REPLACERS = {
    setTimeout: () => replaceTimer("Timeout", add.bind(null, false), wait),
    setInterval: () =>
      replaceTimer("Interval", add.bind(null, true), () => {
        run.unknowns.doubt("model", "a faked interval of timers/promises");
        return run.unknowns.unknown("setInterval()", { exists: true });
      }),
    setImmediate: () =>
      replaceTimer(
        "Immediate",
        (/** @type {Function} */ callback, /** @type {unknown[]} */ ...args) =>
          add(false, callback, IMMEDIATE, ...args),
        (/** @type {unknown[]} */ ...args) => wait(IMMEDIATE, ...args),
      ),
    Date: () =>
      replaced.put(
        globalThis,
        "Date",
        createDate(() => now),
      ),
    "scheduler.wait": () =>
      replaced.put(
        require("../../node/timers-promises.js").scheduler,
        "wait",
        (/** @type {unknown} */ delay, /** @type {unknown} */ options) => wait(delay, undefined, options),
      ),
    "AbortSignal.timeout"() {
      const { AbortController, AbortSignal } = require("../../common/abort.js");
      replaced.put(AbortSignal, "timeout", (/** @type {unknown} */ delay) => {
        const controller = new AbortController();
        add(false, () => controller.abort(), delay);
        return controller.signal;
      });
    },
  };

  /** @param {boolean} wanted */
  function expectEnabled(wanted) {
    if (isEnabled !== wanted) throw coded("ERR_INVALID_STATE", `MockTimers is ${wanted ? "not" : "already"} enabled`);
  }

  /** @param {any} time */
  const toTime = (time) => Number(toKnown(time instanceof Date ? (run.timeOf?.(time) ?? time.getTime()) : time));

  /** @param {unknown} [span] */
  function tick(span = 1) {
    expectEnabled(true);
    const [site] = run.cursor;
    now += Number(toKnown(span));
    // A timer with no delay has a deadline of NaN, and is always due.
    while (slots.length > 0 && !(slots[0].at > now)) {
      const [timer] = slots;
      run.cursor[0] = site;
      Reflect.apply(timer.callback, undefined, timer.args);
      // A timer that its callback has pushed from the head stays, and fires again.
      if (slots[0] === timer) queue.remove(timer);
      if (timer.interval !== undefined) queue.add(Object.assign(timer, { at: timer.at + timer.interval }));
    }
  }

  function reset() {
    replaced.restore();
    [slots.length, now, isEnabled] = [0, 0, false];
  }

  return {
    /** @param {{ apis?: string[], now?: unknown }} [options] */
    enable({ apis = ALL, now: start = 0 } = {}) {
      expectEnabled(false);
      [now, isEnabled] = [toTime(start), true];
      for (const api of apis) REPLACERS[api]();
    },
    tick,
    runAll() {
      expectEnabled(true);
      const last = slots.at(-1);
      if (last) tick(last.at - now);
    },
    setTime: (time = 0) => (expectEnabled(true), void (now = toTime(time))),
    reset,
    [Symbol.dispose]: reset,
  };
}

module.exports = { createTimers };
