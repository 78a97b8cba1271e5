// The order of `node:test`: a test starts as soon as its parent has room, and has no timeout unless it is given one.

const run = require("../../language/run.js");
const { NativePromise } = require("../../language/promises.js");
const { lifecycle } = require("../../node/process.js");
const { call, show } = require("./callbacks.js");
const { doubtUnmodelled, mentions, setting } = require("./config.js");
const { Deadline } = require("./deadlines.js");
const { Once, afterRounds, catchUp, drive, work } = require("./flow.js");
const { ROUNDS, callHooks, mannerOf } = require("./node-hooks.js");

/** @typedef {import("./callbacks.js").Callback} Callback */
/** @typedef {import("./callbacks.js").Failure} Failure */
/** @typedef {import("./flow.js").Wait} Wait */
/** @template [Result=void] @typedef {import("./flow.js").Flow<Result>} Flow */
/** @typedef {import("./node-hooks.js").Hook} Hook */

/** @type {boolean | undefined} */
let isFiltering;

/** `node FILE` heeds `only`, and `node --test` needs a flag for that. */
const heedsOnly = () => (isFiltering ??= mentions("--test-only") || !run.unknowns.departs("false", "--test-only"));

/** @param {unknown} concurrency */
const limitOf = (concurrency) =>
  typeof concurrency === "number" ? concurrency : run.unknowns.toFlag(concurrency) ? Infinity : 1;

class Test {
  /** @type {any} */ context;
  /** @type {Test[]} */ children = [];
  /** @type {Record<"before" | "after" | "beforeEach" | "afterEach", Hook[]>} */
  hooks = { before: [], after: [], beforeEach: [], afterEach: [] };
  /** @type {{ count: number, wait?: unknown } | undefined} */ plan;
  /** @type {{ reset(): void } | undefined} */ mocks;
  /** @type {Failure | undefined} */ failure;
  /** @type {number | undefined} */ timeout;
  /** How many of its subtests run at once. */
  limit = 1;
  mayFail = false;
  hasBegun = false;
  isRunning = false;
  runsOnlyFocused = false;
  hasFocused = false;
  #built = new Once();
  #ended = new Once();
  /** Fires the first time that all its subtests are over. */
  #childrenEnded = new Once();
  #planMet = new Once();
  /** @type {Test[]} */ #queue = [];
  #active = 0;
  #unfinished = 0;
  #assertions = 0;
  /** Ends what it is waiting for. @type {((outcome: { failure?: Failure }) => void) | undefined} */ #interrupt;
  /** @type {any} */ #controller;

  /** @param {Test | undefined} parent @param {boolean} isSuite @param {Callback} callback @param {Record<string, any>} options */
  constructor(parent, isSuite, callback, options) {
    const { concurrency, plan, todo, expectFailure, only } = options;
    this.parent = parent;
    this.isSuite = isSuite;
    this.options = options;
    const body = options.skip || typeof callback.body !== "function" ? () => {} : callback.body;
    this.callback = { ...callback, body, timeout: 0 };
    this.timeout = callback.timeout ?? (isSuite ? undefined : parent?.timeout);
    this.limit = concurrency === undefined ? (parent?.limit ?? 1) : limitOf(concurrency);
    this.mayFail = !!(todo || expectFailure || parent?.mayFail);
    if (plan) this.plan = { count: plan };
    parent?.children.push(this);
    if (!only || !parent) return;
    parent.runsOnlyFocused = true;
    if (parent === root || !parent.isRunning)
      for (let above = /** @type {Test | undefined} */ (parent); above; above = above.parent) above.hasFocused = true;
  }

  get signal() {
    return (this.#controller ??= new (require("../../common/abort.js").AbortController)()).signal;
  }

  count() {
    if (++this.#assertions === this.plan?.count) this.#planMet.fire();
  }

  build() {
    const manner = { ...mannerOf(this.callback, this.context, this), takesDone: false };
    call(
      this.callback,
      manner,
    )(({ failure }) => {
      this.failure = failure;
      this.#built.fire();
    });
  }

  /** @param {keyof Test["hooks"]} kind @param {Hook} hook */
  addHook(kind, hook) {
    this.hooks[kind].push(hook);
    if (kind === "before" && (this === root || this.isRunning) && !run.settings.hasEntry)
      drive(callHooks([hook], this));
  }

  /** What `test()` does outside a suite. */
  enter() {
    const { promise, resolve } = NativePromise.withResolvers();
    this.#ended.wait(() => afterRounds(ROUNDS.result, () => resolve(undefined)));
    if (root.hasBegun) this.#start();
    else if (root.children.length === 1) drive(root.#begin());
    return promise;
  }

  /** @param {Failure} [failure] */
  stop(failure) {
    this.failure ??= failure;
    this.#queue = [];
    this.#interrupt?.({});
  }

  /** @returns {Flow} */
  *#begin() {
    yield ROUNDS.start;
    yield catchUp;
    for (const child of this.children) if (child.isSuite) yield child.#built.wait;
    doubtUnmodelled("node", 0);
    this.timeout = setting("test-timeout", 0);
    work(20);
    this.hasBegun = true;
    for (const child of this.children.slice()) child.#start();
  }

  #start() {
    const parent = /** @type {Test} */ (this.parent);
    const isLeftOut = !this.options.only && !this.hasFocused && (parent.runsOnlyFocused || parent.hasFocused);
    if (isLeftOut && heedsOnly()) return this.#ended.fire();
    parent.#unfinished++;
    // A stuck test keeps the process waiting.
    lifecycle.hold(root, true);
    parent.#queue.push(this);
    parent.#startQueued();
  }

  #startQueued() {
    while (this.#active < this.limit && this.#queue.length > 0) {
      const child = /** @type {Test} */ (this.#queue.shift());
      this.#active++;
      drive(child.isSuite ? child.#runSuite() : child.#runTest(), () => child.#end());
    }
  }

  #end() {
    const parent = /** @type {Test} */ (this.parent);
    this.isRunning = false;
    if (!this.mayFail) show(this.failure);
    this.#controller?.abort();
    this.#queue = [];
    for (const child of this.children) child.stop();
    this.mocks?.reset();
    work(5);
    parent.#active--;
    if (--parent.#unfinished === 0) parent.#childrenEnded.fire();
    if (root.#unfinished === 0 && parent === root) drive(root.#close());
    parent.#startQueued();
    this.#ended.fire();
  }

  /** @returns {Flow} */
  *#close() {
    lifecycle.hold(root, false);
    yield 2 * ROUNDS.body + ROUNDS.afterEach;
    show(yield* callHooks(this.hooks.after, this));
  }

  /** The tests and suites around it, from the innermost. @returns {Test[]} */
  get #ancestors() {
    return this.parent ? [this.parent, ...this.parent.#ancestors] : [];
  }

  /** Waits, unless the test is stopped or times out first. @param {Wait} wait @returns {Flow} */
  *#race(wait) {
    if (this.failure) return;
    const first = new Once();
    const { failure, isAsync } =
      (yield (resume) => ((this.#interrupt = first.fire), first.wait(resume), wait(first.fire))) ?? {};
    this.#interrupt = undefined;
    this.failure ??= failure;
    yield ROUNDS.body - Number(isAsync ?? 0);
  }

  /** @param {() => Flow} flow @returns {Flow} */
  *#withinTimeout(flow) {
    const deadline = new Deadline(() => this.stop({ error: new Error("timed out"), site: 0, isTimeout: true }));
    yield catchUp;
    deadline.set(this.timeout ?? (this.isSuite ? 0 : (root.timeout ?? 0)));
    yield* flow();
    deadline.clear();
  }

  /** @returns {Flow} */
  *#runTest() {
    const parent = /** @type {Test} */ (this.parent);
    const ancestors = this.options.skip ? [] : this.#ancestors;
    this.isRunning = true;
    this.failure ??= yield* callHooks(parent.hooks.before, parent);
    const beforeEach = ancestors.toReversed().flatMap(({ hooks }) => hooks.beforeEach);
    this.failure ??= yield* callHooks(beforeEach, this);
    yield* this.#withinTimeout(() => this.#runBody());
    const afterEach = ancestors.flatMap(({ hooks }) => hooks.afterEach);
    const failure = yield* callHooks(afterEach, this);
    yield ROUNDS.afterEach;
    const after = yield* callHooks(this.hooks.after, this);
    yield ROUNDS.after;
    this.failure ??= failure ?? after;
  }

  /** @returns {Flow} */
  *#runBody() {
    yield* this.#race(call(this.callback, mannerOf(this.callback, this.context, this)));
    if (this.children.length > 0) yield* this.#race(this.#childrenEnded.wait);
    if (!this.plan?.wait || this.#assertions === this.plan.count) return;
    if (this.plan.wait !== true) run.unknowns.doubt("model", "how long a plan waits");
    yield* this.#race(this.#planMet.wait);
  }

  /** @returns {Flow} */
  *#runSuite() {
    const parent = /** @type {Test} */ (this.parent);
    yield this.#built.wait;
    yield ROUNDS.suite;
    this.isRunning = true;
    const before = (yield* callHooks(parent.hooks.before, parent)) ?? (yield* callHooks(this.hooks.before, this));
    this.failure ??= before;
    if (this.hooks.before.length === 0) yield ROUNDS.hooks;
    /** @type {Wait} */
    const runChildren = (resume) => {
      this.#unfinished++;
      for (const child of this.children) child.#start();
      if (--this.#unfinished === 0) resume();
      else this.#childrenEnded.wait(resume);
    };
    yield* this.#withinTimeout(() => this.#race(runChildren));
    yield ROUNDS.children;
    const after = yield* callHooks(this.hooks.after, this);
    yield ROUNDS.after;
    this.failure ??= after;
  }
}

const root = new Test(undefined, false, { body: undefined, api: "test", site: 0 }, {});

module.exports = { Test, root };
