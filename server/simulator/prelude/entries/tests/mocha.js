// Mocha: a suite's tests come before its inner suites, and each level of hooks waits for an immediate.

const run = require("../../language/run.js");
const { unmodelled } = require("../../node/members.js");
const { arityOf, call, declare, show, toTimeout } = require("./callbacks.js");
const { doubtUnmodelled, majorOf, mentions, setting } = require("./config.js");
const { immediate, work } = require("./flow.js");
const { addNode, suitesAround, testsIn } = require("./tree.js");

/** @typedef {import("./tree.js").Node} Node */
/** @typedef {import("./tree.js").HookKind} HookKind */
/** @typedef {import("./callbacks.js").Callback} Callback */
/** @typedef {import("./callbacks.js").Failure} Failure */
/** @template [Result=void] @typedef {import("./flow.js").Flow<Result>} Flow */
/** @typedef {{ timeout?: number, retries?: number }} Limits */

const SKIP = Symbol("skip");
const ROUNDS_AFTER_LOADING = 8;

/** The test or hook that was last begun. @type {{ limits: Limits, call: import("./callbacks.js").Call, takesDone: boolean, outcome?: import("./callbacks.js").Outcome } | undefined} */
let latest;
let state = "collecting";
let defaultTimeout = 2000;

/** The methods that set limits, on a suite, a test or `this`. @param {() => Limits} limitsOf @param {object} members */
function withSetters(limitsOf, members) {
  /** @param {keyof Limits} name */
  const setter = (name) =>
    /** @this {unknown} @param {unknown[]} args */ function (...args) {
      const limits = limitsOf();
      if (args.length === 0) return limits[name] ?? (name === "timeout" ? defaultTimeout : -1);
      const [value] = args;
      const seconds = typeof value === "string" ? /^([\d.]+) ?(ms|s)?$/.exec(value) : null;
      limits[name] = seconds ? Number(seconds[1]) * (seconds[2] === "s" ? 1000 : 1) : (toTimeout(value) ?? 0);
      if (name === "timeout" && limits === latest?.limits && !latest.outcome)
        latest.call.deadline.set(limits.timeout ?? 0);
      return this;
    };
  const slow = /** @this {unknown} */ function () {
    return this;
  };
  return Object.assign(members, { timeout: setter("timeout"), retries: setter("retries"), slow });
}

const rootContext = withSetters(() => latest?.limits ?? {}, {
  skip() {
    if (latest?.takesDone) latest.call.end({ failure: { error: SKIP, site: 0 } });
    throw SKIP;
  },
});
unmodelled(rootContext, "this", "test currentTest runnable");
const root = addNode(undefined, { isSuite: true, options: { context: Object.create(rootContext) } });
let collecting = root;

/** @param {Record<string, boolean>} flags @returns {Record<string, any>} */
function inherited(flags) {
  const { timeout, retries, skip } = collecting.options;
  return { timeout, retries, skip, ...flags };
}

/** @param {Record<string, boolean>} flags */
const suiteAdder = (flags) => (/** @type {unknown} */ title, /** @type {Function} */ body) => {
  const parent = collecting;
  const context = Object.create(parent.options.context);
  /** @type {Record<string, any>} */
  const options = { ...inherited(flags), context };
  const suite = unmodelled(
    withSetters(() => options, { title, ctx: context }),
    "suite",
    "bail parent tests suites fullTitle on",
  );
  collecting = addNode(parent, { isSuite: true, options });
  body?.call(suite);
  collecting = parent;
  return suite;
};

/** @param {Record<string, boolean>} flags */
const testAdder = (flags) => (/** @type {unknown} */ title, /** @type {unknown} */ body) => {
  const options = inherited(body ? flags : { ...flags, skip: true });
  addNode(collecting, { options, callback: declare("it", body) });
  return withSetters(() => options, { title });
};

/** @param {HookKind} kind */
const hookAdder = (kind) => (/** @type {unknown} */ title, /** @type {unknown} */ body) => {
  const hook = declare(kind, body ?? title, collecting.options.timeout);
  if (!collecting.options.skip) collecting.hooks[kind].push(hook);
  return withSetters(() => hook, {});
};

/** @param {Node} node @returns {boolean} */
const hasOnly = (node) => node.children.some((child) => child.options.only || hasOnly(child));

/** A focused test shuts out its suite's inner suites too. @param {Node} suite */
function keepFocused(suite) {
  const tests = suite.children.filter(({ isSuite, options }) => !isSuite && options.only);
  suite.children = tests.length > 0 ? tests : suite.children.filter((child) => child.options.only || hasOnly(child));
  suite.children.filter(hasOnly).forEach(keepFocused);
}

/** @param {Callback} callback @param {Limits} limits @param {Node} suite @returns {Flow<Failure | undefined>} */
function* invoke(callback, limits, suite) {
  if (typeof callback.body !== "function") return undefined;
  const takesDone = arityOf(callback) > 0;
  /** @type {typeof latest} */
  let begun;
  const outcome = yield call(callback, {
    receiver: suite.options.context,
    takesDone,
    timeout: limits.timeout ?? defaultTimeout,
    onStart: (started) => void (latest = begun = { limits, call: started, takesDone }),
  });
  if (begun) begun.outcome = outcome;
  return outcome.failure;
}

/** @param {Node} suite @param {HookKind} kind @returns {Flow<Failure | undefined>} */
function* callHooks(suite, kind) {
  yield immediate;
  for (const hook of suite.hooks[kind]) {
    const failure = yield* invoke(hook, hook, suite);
    if (failure?.error === SKIP && kind === "afterEach") continue;
    if (failure?.error !== SKIP) show(failure);
    if (failure) return failure;
  }
  return undefined;
}

/** One try of a test. @param {Node} test @returns {Flow<{ failure?: Failure, broken?: Node }>} `broken` is the outermost suite whose hook failed. */
function* tryTest(test) {
  const entered = [];
  let [failure, broken] = /** @type {[Failure?, Node?]} */ ([]);
  for (const suite of suitesAround(test)) {
    entered.unshift(suite);
    failure = yield* callHooks(suite, "beforeEach");
    if (failure && failure.error !== SKIP) broken = suite;
    if (failure) break;
  }
  failure ??= yield* invoke(/** @type {Callback} */ (test.callback), test.options, entered[0]);
  work(5);
  for (const suite of entered) if (yield* callHooks(suite, "afterEach")) broken = suite;
  return { failure: failure?.error === SKIP || broken ? undefined : failure, broken };
}

/** @param {Node} suite @returns {Flow<Node | undefined>} A suite around it that is given up. */
function* runSuite(suite) {
  if (testsIn(suite).length === 0) return undefined;
  const failure = yield* callHooks(suite, "beforeAll");
  /** @type {Node | undefined} */
  let broken = failure && suite;
  for (const test of suite.children.filter(({ isSuite, options }) => !isSuite && !options.skip)) {
    for (let tries = 0; !broken && state === "running"; tries++) {
      const outcome = yield* tryTest(test);
      broken = outcome.broken;
      if (outcome.failure && tries < (test.options.retries ?? root.options.retries)) continue;
      show(outcome.failure);
      break;
    }
  }
  for (const inner of suite.children.filter(({ isSuite }) => isSuite))
    if (!broken && state === "running") broken = yield* runSuite(inner);
  yield* callHooks(suite, "afterAll");
  return broken === suite ? undefined : broken;
}

/** @returns {Flow} */
function* runFile() {
  if (run.settings.hasEntry) return;
  doubtUnmodelled("mocha", 0);
  defaultTimeout = mentions("--no-timeout") ? 0 : setting("timeout|timeouts|t", defaultTimeout);
  root.options.retries = setting("retries", 0);
  yield ROUNDS_AFTER_LOADING;
  state = "running";
  work(10);
  yield immediate;
  if (hasOnly(root)) keepFocused(root);
  yield* runSuite(root);
  state = "stopped";
}

/** @param {(flags: Record<string, boolean>) => Function} adder */
const declarerOf = (adder) => Object.assign(adder({}), { only: adder({ only: true }), skip: adder({ skip: true }) });

const [describe, it] = [declarerOf(suiteAdder), declarerOf(testAdder)];
const [before, after] = [hookAdder("beforeAll"), hookAdder("afterAll")];
const [beforeEach, afterEach] = [hookAdder("beforeEach"), hookAdder("afterEach")];
/** @type {Record<string, unknown>} */
const api = {
  describe,
  context: describe,
  xdescribe: describe.skip,
  xcontext: describe.skip,
  it,
  specify: it,
  xit: it.skip,
  xspecify: it.skip,
  before,
  after,
  beforeEach,
  afterEach,
  suite: describe,
  test: it,
  suiteSetup: before,
  suiteTeardown: after,
  setup: beforeEach,
  teardown: afterEach,
};
const globals = Object.fromEntries(Object.keys(api).map((name) => [name, () => api[name]]));
unmodelled(api, "mocha", "run Mocha Runner Suite Test Hook Context Runnable reporters interfaces utils");

/** @type {import("./index.js").Runner} */
module.exports = {
  provide: (specifier) => (specifier === "mocha" ? api : undefined),
  globals,
  runFile,
  isTornDown: false,
  takesError(failure, isRejection) {
    if (failure.error === SKIP) return true;
    if (state !== "running") return false;
    if (isRejection && majorOf("mocha") < 10) run.unknowns.doubt("model", "what an old Mocha does with a rejection");
    if (isRejection) return true;
    if (latest && !latest.outcome) latest.call.end({ failure });
    else {
      show(failure);
      if (latest && !latest.outcome?.failure) state = "aborted";
    }
    return true;
  },
};
