// The order of `node:test`: a test starts as soon as its parent has room, and has no timeout unless it is given one.

const run = require("../../language/run.js");
const { NativePromise } = require("../../language/promises.js");
const { AsyncLocalStorage } = require("../../node/async-hooks.js");
const { lifecycle } = require("../../node/process.js");
const { arityOf, call, show } = require("./callbacks.js");
const { doubtUnmodelled, mentions, setting } = require("./config.js");
const { Deadline } = require("./deadlines.js");
const { catchUp, doubtIfCrowded, drive, work } = require("./flow.js");

/** @typedef {import("./callbacks.js").Callback} Callback */
/** @typedef {import("./callbacks.js").Failure} Failure */
/** @typedef {import("./flow.js").Wait} Wait */
/** @template [Result=void] @typedef {import("./flow.js").Flow<Result>} Flow */
/** @typedef {Callback & { once?: Event }} Hook */

/** Rounds of microtasks, as recorded. */
const ROUNDS = { start: 7, body: 4, hook: 2, hooks: 1, afterEach: 1, after: 1, suite: 1, children: 4, result: 1 };

const owner = new AsyncLocalStorage();
/** @type {boolean | undefined} */
let isFiltering;

/** `node FILE` heeds `only`, and `node --test` needs a flag for that. */
const heedsOnly = () => (isFiltering ??= mentions("--test-only") || !run.unknowns.departs("false", "--test-only"));

/** Something that happens once, and can be waited for. */
class Event {
  /** @type {Array<(result: any) => void> | undefined} */ #waiting = [];
  /** @type {any} */ result;

  /** @param {unknown} [result] */
  fire = (result) => {
    const waiting = this.#waiting;
    if (!waiting) return;
    [this.#waiting, this.result] = [undefined, result];
    for (const resume of waiting) resume(result);
  };

  /** @type {Wait} */
  wait = (resume) => void (this.#waiting ? this.#waiting.push(resume) : resume(this.result));
}

class Test {
  /** @type {any} */ context;
  /** @type {Test[]} */ children = [];
  /** @type {Record<"before" | "after" | "beforeEach" | "afterEach", Hook[]>} */
  hooks = { before: [], after: [], beforeEach: [], afterEach: [] };
  /** @type {{ count: number, wait?: unknown } | undefined} */ plan;
  /** @type {{ reset(): void } | undefined} */ mocks;
  /** @type {Failure | undefined} */ failure;
  /** How many of its subtests run at once. */
  limit = 1;
  mayFail = false;
  hasBegun = false;
  isRunning = false;
  runsOnlyFocused = false;
  hasFocused = false;
  #built = new Event();
  #ended = new Event();
  /** Fires the first time that all its subtests are over. */
  #childrenEnded = new Event();
  #planMet = new Event();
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
    this.callback = {
      ...callback,
      body: options.skip || typeof callback.body !== "function" ? () => {} : callback.body,
    };
    /** @type {number | undefined} */
    this.timeout = callback.timeout ?? (isSuite ? undefined : parent?.timeout);
    this.limit =
      typeof concurrency === "number"
        ? concurrency
        : concurrency === undefined
          ? (parent?.limit ?? 1)
          : run.unknowns.toFlag(concurrency)
            ? Infinity
            : 1;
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
    const around = (/** @type {Function} */ invoke) => owner.run(this, invoke);
    call(
      { ...this.callback, timeout: 0 },
      { args: [this.context], receiver: this.context, around },
    )(({ failure }) => {
      this.failure = failure;
      this.#built.fire();
    });
  }

  /** @param {keyof Test["hooks"]} kind @param {Hook} hook */
  addHook(kind, hook) {
    this.hooks[kind].push(hook);
    if (kind === "before" && (this === root || this.isRunning) && !run.settings.hasEntry)
      drive(this.#callHook(hook, this));
  }

  /** What `test()` does outside a suite. */
  enter() {
    const { promise, resolve } = NativePromise.withResolvers();
    this.#ended.wait(() => drive(pause(ROUNDS.result), () => (doubtIfCrowded(), resolve(undefined))));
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
    for (const child of [...this.children]) child.#start();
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
    show(yield* this.#callHooks(this.hooks.after, this));
  }

  /** A `before` or `after` runs once, and later callers wait for that. @param {Hook} hook @param {Test} subject @returns {Flow<Failure | undefined>} */
  *#callHook(hook, subject) {
    if (hook.once) return yield hook.once.wait;
    if (!hook.api.endsWith("Each")) hook.once = new Event();
    const { context } = subject;
    const around = (/** @type {Function} */ invoke) => owner.run(undefined, invoke);
    const { failure, isAsync } = yield call(hook, {
      receiver: context,
      args: [context],
      takesDone: arityOf(hook) === 2,
      around,
    });
    yield ROUNDS.body + ROUNDS.hook - Number(isAsync ?? 0);
    yield catchUp;
    hook.once?.fire(failure);
    return failure;
  }

  /** @param {Hook[]} hooks @param {Test} subject @returns {Flow<Failure | undefined>} */
  *#callHooks(hooks, subject) {
    for (const hook of hooks) {
      const failure = yield* this.#callHook(hook, subject);
      yield ROUNDS.hooks;
      if (failure) return failure;
    }
    if (hooks.length > 0) yield ROUNDS.hooks;
    return undefined;
  }

  /** The tests and suites around it, from the innermost. @returns {Test[]} */
  get #ancestors() {
    return this.parent ? [this.parent, ...this.parent.#ancestors] : [];
  }

  /** Waits, unless the test is stopped or times out first. @param {Wait} wait @returns {Flow} */
  *#race(wait) {
    if (this.failure) return;
    const first = new Event();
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
    deadline.set((this.isSuite ? this.callback.timeout : (this.timeout ?? root.timeout)) ?? 0);
    yield* flow();
    deadline.clear();
  }

  /** @returns {Flow} */
  *#runTest() {
    const parent = /** @type {Test} */ (this.parent);
    const ancestors = this.options.skip ? [] : this.#ancestors;
    this.isRunning = true;
    this.failure ??= yield* this.#callHooks(parent.hooks.before, parent);
    this.failure ??= yield* this.#callHooks(
      ancestors.toReversed().flatMap(({ hooks }) => hooks.beforeEach),
      this,
    );
    yield* this.#withinTimeout(() => this.#runBody());
    const afterEach = yield* this.#callHooks(
      ancestors.flatMap(({ hooks }) => hooks.afterEach),
      this,
    );
    yield ROUNDS.afterEach;
    const after = yield* this.#callHooks(this.hooks.after, this);
    yield ROUNDS.after;
    this.failure ??= afterEach ?? after;
  }

  /** @returns {Flow} */
  *#runBody() {
    const { callback, context } = this;
    const around = (/** @type {Function} */ invoke) => owner.run(this, invoke);
    const manner = { receiver: context, args: [context], takesDone: arityOf(callback) === 2, around };
    yield* this.#race(call({ ...callback, timeout: 0 }, manner));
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
    const before =
      (yield* this.#callHooks(parent.hooks.before, parent)) ?? (yield* this.#callHooks(this.hooks.before, this));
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
    const after = yield* this.#callHooks(this.hooks.after, this);
    yield ROUNDS.after;
    this.failure ??= after;
  }
}

/** @param {number} rounds @returns {Flow} */
function* pause(rounds) {
  yield rounds;
}

const root = new Test(undefined, false, { body: undefined, api: "test", site: 0 }, {});

module.exports = { Test, owner, root };
