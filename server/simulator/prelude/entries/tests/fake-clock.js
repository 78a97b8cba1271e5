// The clock behind the fake timers of Jest and Vitest. It moves only when told to.

const run = require("../../language/run.js");
const { pending, toKnown } = require("./pending-timers.js");

/**
 * @typedef {object} Timer
 * @property {Function} callback
 * @property {unknown[]} args
 * @property {number} site
 * @property {number} delay
 * @property {"timeout" | "interval" | "immediate"} kind
 * @property {number} at
 * @property {number} id
 */
/** Pauses after each timer, where the async form lets a turn of the real loop pass. @typedef {Generator<void, void, void>} Steps */

const FIRST_ID = 1e12;
const LONGEST_DELAY = 2 ** 31 - 1;
let lastId = FIRST_ID;

class FakeClock {
  /** Milliseconds since it was made. */
  elapsed = 0;
  /** In the order in which they fire. @type {Timer[]} */
  #timers = [];
  /** Faked ticks and microtasks. @type {Array<{ callback: Function, args: unknown[], site: number }>} */
  #jobs = [];
  #isTicking = false;
  #limit;

  /** @param {number} limit How many timers count as an endless loop. */
  constructor(limit) {
    this.#limit = limit;
  }

  get count() {
    return this.#timers.length + this.#jobs.length;
  }

  /** @param {Timer["kind"]} kind @param {unknown} callback @param {unknown} given @param {unknown[]} args */
  add(kind, callback, given, args) {
    if (typeof callback !== "function") throw new TypeError("Callback must be a function");
    const wanted = parseInt(String(toKnown(given)), 10);
    const delay = wanted > LONGEST_DELAY ? 1 : Math.max(wanted || 0, 0);
    const timer = { callback, args, site: run.cursor[0], delay, kind, at: 0, id: ++lastId };
    this.restart(timer);
    return timer;
  }

  /** While timers fire, one without a delay waits a millisecond. @param {Timer} timer */
  restart(timer, at = this.elapsed + (timer.delay || Number(this.#isTicking))) {
    this.remove(timer);
    timer.at = at;
    const rank = (/** @type {Timer} */ { kind }) => Number(kind !== "immediate");
    const before = this.#timers.findLastIndex(
      (other) => other.at < at || (other.at === at && rank(other) <= rank(timer)),
    );
    this.#timers.splice(before + 1, 0, timer);
    pending.add(timer);
  }

  /** @param {Timer | undefined} timer */
  remove(timer) {
    if (timer && this.#timers.includes(timer) && pending.delete(timer))
      this.#timers.splice(this.#timers.indexOf(timer), 1);
  }

  /** @param {number} id */
  find(id) {
    return this.#timers.find((timer) => timer.id === id);
  }

  /** @param {Function} callback @param {unknown[]} args */
  addJob(callback, args) {
    const job = { callback, args, site: run.cursor[0] };
    this.#jobs.push(job);
    pending.add(job);
  }

  reset() {
    for (const each of [...this.#timers.splice(0), ...this.#jobs.splice(0)]) pending.delete(each);
    this.elapsed = 0;
  }

  runJobs() {
    for (const [index, job] of this.#jobs.entries()) {
      pending.delete(job);
      this.#call(job);
      if (index > this.#limit) throw this.#endless();
    }
    this.#jobs = [];
  }

  /** @param {{ callback: Function, args: unknown[] }} timer */
  #call({ callback, args }) {
    const [site] = run.cursor;
    Reflect.apply(callback, null, args);
    run.cursor[0] = site;
  }

  #endless() {
    return new Error(`Aborting after running ${this.#limit} timers, assuming an infinite loop!`);
  }

  /** @param {Timer} timer */
  #fire(timer) {
    if (!this.#timers.includes(timer)) return;
    if (timer.kind === "interval") this.restart(timer, timer.at + timer.delay);
    else this.remove(timer);
    this.#call(timer);
  }

  /** The first error is thrown only once all timers have fired. @param {unknown} span @returns {Steps} */
  *advance(span) {
    const end = this.elapsed + Number(toKnown(span));
    if (!(end >= this.elapsed)) throw new TypeError("Negative ticks are not supported");
    const errors = [];
    const isDue = () => this.#timers.length > 0 && this.#timers[0].at <= end;
    this.#isTicking = true;
    this.runJobs();
    while (isDue()) {
      const [timer] = this.#timers;
      this.elapsed = timer.at;
      try {
        this.runJobs();
        this.#fire(timer);
      } catch (error) {
        errors.push(error);
      }
      yield;
    }
    this.runJobs();
    this.#isTicking = false;
    if (isDue()) this.tick(end - this.elapsed);
    else this.elapsed = end;
    if (errors.length > 0) throw errors[0];
  }

  /** @param {unknown} span */
  tick(span) {
    finish(this.advance(span));
  }

  /** @returns {Steps} */
  *next() {
    this.runJobs();
    const [timer] = this.#timers;
    if (!timer) return;
    this.#isTicking = true;
    try {
      this.elapsed = timer.at;
      this.#fire(timer);
      this.runJobs();
    } finally {
      this.#isTicking = false;
    }
    yield;
  }

  /** @returns {Steps} */
  *all() {
    for (let count = 0; count < this.#limit; count++) {
      this.runJobs();
      if (this.#timers.length === 0) return;
      yield* this.next();
    }
    throw this.#endless();
  }

  /** How far off the last timer is, if there is one. */
  get spanToLast() {
    const last = this.#timers.at(-1);
    return last && last.at - this.elapsed;
  }
}

/** Takes all the steps at once. @param {Steps} steps */
function finish(steps) {
  while (!steps.next().done);
}

module.exports = { FIRST_ID, FakeClock, finish };
