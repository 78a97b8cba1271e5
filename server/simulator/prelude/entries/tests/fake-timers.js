// The fake timers of Jest and Vitest: what they replace, and the functions that move them.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { NativePromise } = require("../../language/promises.js");
const { task } = require("../../language/scheduling.js");
const clock = require("../../common/clock.js");
const { process } = require("../../node/process.js");
const { Timeout, globals: real } = require("../../node/timers.js");
const { doubtFakeTimers } = require("./config.js");
const { FIRST_ID, FakeClock, finish } = require("./fake-clock.js");
const { Replacements, createDate } = require("./replacing.js");

/** @typedef {InstanceType<typeof FakeClock>} Clock */
/** @typedef {import("./fake-clock.js").Timer} Timer */

const ALL = [...Object.keys(real), "Date", "performance", "hrtime", "nextTick", "queueMicrotask"];
const PROMISIFIED = Symbol.for("nodejs.util.promisify.custom");

const replaced = new Replacements();
/** @type {Clock | undefined} */
let fake;
/** The date for each reading of the fake clock. @type {(elapsed: number) => unknown} */
let dateAt;
let dateAtStart = () => {};
/** @type {InstanceType<typeof Timeout> | undefined} */
let mover;

/** @param {any} time A date, a number, or undefined for the real time. @param {number} elapsed The clock's reading at that time. */
function setDate(time, elapsed) {
  const date = typeof time === "string" ? new Date(time) : time;
  const value = date instanceof Date ? (run.timeOf?.(date) ?? date.getTime()) : date;
  const instant =
    value === undefined
      ? Math.floor(host.peekClock())
      : run.isUnknown(value)
        ? run.unknowns.instantOf(value)
        : undefined;
  if (instant !== undefined) dateAt = (later) => clock.instantAt(instant + Math.floor(later - elapsed));
  else if (run.isUnknown(value)) dateAt = () => run.unknowns.unknownData(value, { type: "number" });
  else dateAt = (later) => Number(value) + Math.floor(later - elapsed);
}

const now = () => dateAt(fake?.elapsed ?? 0);

/** @param {Clock} owner @param {Timer} timer */
function handleOf(owner, timer) {
  let isReferenced = true;
  const handle = {
    ref: () => ((isReferenced = true), handle),
    unref: () => ((isReferenced = false), handle),
    hasRef: () => isReferenced,
    refresh: () => (owner.restart(timer), handle),
    [Symbol.toPrimitive]: () => timer.id,
  };
  return handle;
}

/** @param {Clock} owner @returns {Record<string, any>} */
function standInsFor(owner) {
  /** @param {string} name */
  const clearer = (name) => (/** @type {any} */ handle) => {
    if (run.isUnknown(handle)) return void (owner.count > 0 && run.unknowns.doubt("value", handle));
    if (Number(handle) >= FIRST_ID) owner.remove(owner.find(Number(handle)));
    else real[name](handle);
  };
  /** @param {Timer["kind"]} kind */
  const setter =
    (kind) =>
    (/** @type {unknown} */ callback, /** @type {unknown[]} */ ...args) =>
      handleOf(owner, owner.add(kind, callback, kind === "immediate" ? 0 : args.shift(), args));
  /** @param {Timer["kind"]} kind */
  const promised =
    (kind) =>
    (/** @type {unknown[]} */ ...args) =>
      new NativePromise((resolve) => setter(kind)(resolve, ...args));
  const nanoseconds = () => Math.round(owner.elapsed * 1e6);
  const hrtime = (since = [0, 0]) => {
    const total = nanoseconds() - since[0] * 1e9 - since[1];
    return [Math.floor(total / 1e9), total % 1e9];
  };
  return {
    setTimeout: Object.assign(setter("timeout"), { clock: {}, [PROMISIFIED]: promised("timeout") }),
    setInterval: setter("interval"),
    setImmediate: Object.assign(setter("immediate"), { [PROMISIFIED]: promised("immediate") }),
    clearTimeout: clearer("clearTimeout"),
    clearInterval: clearer("clearInterval"),
    clearImmediate: clearer("clearImmediate"),
    nextTick: (/** @type {Function} */ callback, /** @type {unknown[]} */ ...args) => owner.addJob(callback, args),
    queueMicrotask: (/** @type {Function} */ callback) => owner.addJob(callback, []),
    hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
    Date: createDate(now),
    performance: Object.assign(Object.create(require("../../common/performance.js")), { now: () => owner.elapsed }),
  };
}

function uninstall() {
  replaced.restore();
  mover?.close();
  fake = undefined;
}

/** @param {{ names: string[], time: unknown, limit: number, step?: number }} options `step` moves it with the real clock. */
function install({ names, time, limit, step }) {
  doubtFakeTimers();
  uninstall();
  const owner = (fake = new FakeClock(limit));
  const standIns = standInsFor(owner);
  setDate(time, 0);
  const start = dateAt;
  dateAtStart = () => void (dateAt = start);
  for (const name of ALL.filter((each) => names.includes(each))) {
    replaced.put(name === "nextTick" || name === "hrtime" ? process : globalThis, name, standIns[name]);
  }
  if (step) moveByItself(step);
}

/** @param {number} step */
function moveByItself(step) {
  mover?.close();
  mover = step > 0 ? new Timeout("fake clock", () => fake?.tick(step), step, [], true) : undefined;
}

/** @param {unknown} mode @param {number} [step] */
function setTickMode(mode, step = 20) {
  if (mode !== "manual" && mode !== "interval") run.unknowns.doubt("model", "a fake clock that moves by itself");
  moveByItself(mode === "manual" ? 0 : step);
}

/** @param {unknown} time */
function setSystemTime(time) {
  if (!fake) {
    replaced.restore();
    replaced.put(globalThis, "Date", createDate(now));
  }
  setDate(time, fake?.elapsed ?? 0);
}

/** Takes each step in a real immediate, so that promises settle in between. @param {() => Iterator<unknown, unknown>} begin */
const inTurns = (begin) =>
  new NativePromise((resolve, reject) => {
    const [site] = run.cursor;
    /** @type {Iterator<unknown, unknown>} */
    let steps;
    const later = () => task("advancing the fake clock", "immediate", step, { site });
    function step() {
      try {
        run.cursor[0] = site;
        const { done, value } = (steps ??= begin()).next();
        if (done) resolve(value);
        else later();
      } catch (error) {
        reject(error);
      }
    }
    later();
  });

/**
 * The functions that both runners have.
 * @param {() => Clock | undefined} clockOf It complains if timers are not faked.
 * @param {boolean} endsInTurns Whether the step to the next timer takes more turns for those due with it.
 * @returns {Record<string, (...args: any[]) => unknown>}
 */
function controlsOf(clockOf, endsInTurns) {
  /** Two async functions lie between the clock's promise and the caller. @param {(owner: Clock, arg: any) => Promise<unknown>} move */
  const later = (move) => async (/** @type {unknown} */ arg) => {
    const owner = clockOf();
    await (owner && move(owner, arg));
  };
  /** @param {(owner: Clock, arg: any) => unknown} move */
  const atOnce = (move) => (/** @type {unknown} */ arg) => {
    const owner = clockOf();
    if (owner) move(owner, arg);
  };
  /** @param {Clock} owner */
  function* toLast(owner) {
    const span = owner.spanToLast;
    yield* [];
    return span === undefined ? owner.runJobs() : inTurns(() => owner.advance(span));
  }
  return {
    advanceTimersByTime: atOnce((owner, span) => owner.tick(span)),
    advanceTimersToNextFrame: atOnce((owner) => owner.tick(16 - (owner.elapsed % 16))),
    runAllTicks: atOnce((owner) => owner.runJobs()),
    runAllTimers: atOnce((owner) => finish(owner.all())),
    runOnlyPendingTimers: atOnce((owner) =>
      owner.spanToLast === undefined ? owner.runJobs() : owner.tick(owner.spanToLast),
    ),
    advanceTimersToNextTimer: atOnce((owner, steps = 1) => {
      for (let left = steps; left > 0 && (left === steps || owner.count > 0); left--) {
        finish(owner.next());
        owner.tick(0);
      }
    }),
    clearAllTimers: () => void (fake && (fake.reset(), dateAtStart())),
    advanceTimersByTimeAsync: later(async (owner, span) => void (await inTurns(() => owner.advance(span)))),
    runAllTimersAsync: later(async (owner) => void (await inTurns(() => owner.all()))),
    runOnlyPendingTimersAsync: later(async (owner) => void (await inTurns(() => toLast(owner)))),
    advanceTimersToNextTimerAsync: later(async (owner, steps = 1) => {
      for (let left = steps; left > 0 && (left === steps || owner.count > 0); left--) {
        await inTurns(() => owner.next());
        if (endsInTurns) await inTurns(() => owner.advance(0));
        else owner.tick(0);
      }
    }),
  };
}

module.exports = { ALL, controlsOf, install, installed: () => fake, now, setSystemTime, setTickMode, uninstall };
