// Vitest: suites are collected after the file, hooks unwind like a stack, and only microtasks lie between tests.

const run = require("../../language/run.js");
const { unmodelled, lazily } = require("../../node/members.js");
const { process } = require("../../node/process.js");
const { call, declare, show } = require("./callbacks.js");
const { doubtUnmodelled, majorOf, setting } = require("./config.js");
const { catchUp, exchange, sleep, together, work } = require("./flow.js");
const { HOOK_KINDS, addNode, chainable, rowsOf, suitesAround, testsIn } = require("./tree.js");
const { Trial, current } = require("./trial.js");

/** @typedef {import("./tree.js").Node} Node */
/** @typedef {import("./callbacks.js").Callback} Callback */
/** @typedef {import("./callbacks.js").Failure} Failure */
/** @template [Result=void] @typedef {import("./flow.js").Flow<Result>} Flow */

/** Rounds of microtasks, as recorded. */
const ROUNDS = {
  collect: 4,
  body: 3,
  suite: 1,
  hook: 7,
  level: 1,
  beforeTest: 2,
  test: 8,
  afterTest: 15,
  afterSuite: 8,
};
const SKIP = Symbol("skip");

/** What `vi.setConfig` can change. Filled in once the file has been collected. @type {Record<string, any>} */
const config = {};
const root = addNode(undefined, { isSuite: true });
let collecting = root;

/** @param {boolean} isSuite @returns {Parameters<typeof chainable>[0]} */
const adder =
  (isSuite) =>
  (flags, [name, second, third], row) => {
    if (current.trial) throw new Error("Calling the suite or test function inside a test function is not allowed.");
    const [body, given] = typeof second === "function" ? [second, third] : [third, second];
    const own = { ...(typeof given === "number" ? { timeout: given } : given), ...flags };
    for (const flag of ["skip", "only", "todo"]) own[flag] = run.unknowns.toFlag(own[flag]);
    if (own.shuffle) run.unknowns.doubt("model", "the order of shuffled tests");
    const options = { ...collecting.options, concurrent: collecting.options.concurrent, ...own };
    if (own.sequential) options.concurrent = false;
    const timeout = isSuite ? undefined : (options.timeout ?? config.testTimeout);
    const callback = body && { ...declare(isSuite ? "describe" : "test", body, timeout), args: row };
    addNode(collecting, { name, options, callback, isSuite });
  };

/** @param {boolean} isSuite @param {string[]} modifiers */
function declarerOf(isSuite, modifiers) {
  const add = adder(isSuite);
  return chainable(add, ["skip", "only", "todo", "concurrent", "sequential", ...modifiers], (declarer, flags) => {
    declarer.skipIf = (/** @type {unknown} */ flag) => (run.unknowns.toFlag(flag) ? declarer.skip : declarer);
    declarer.runIf = (/** @type {unknown} */ flag) => (run.unknowns.toFlag(flag, true) ? declarer : declarer.skip);
    declarer.for =
      (/** @type {unknown} */ table, /** @type {unknown[]} */ ...cells) =>
      (/** @type {unknown[]} */ ...args) =>
        rowsOf(table, cells).forEach((row) => add({ ...flags, takesContext: true }, args, [row]));
    if (isSuite) return;
    lazily(declarer, Object.fromEntries([...HOOK_KINDS, "describe", "suite"].map((name) => [name, () => api[name]])));
    unmodelled(declarer, "test", "extend override scoped aroundEach aroundAll");
  });
}

/** @param {Node} suite @returns {Flow<Failure | undefined>} */
function* collect(suite) {
  yield ROUNDS.body;
  if (suite.callback) {
    const outcome = yield call(suite.callback, {
      args: suite.callback.args ? [] : [api.test],
      onStart: () => void (collecting = suite),
    });
    if (outcome.failure) return outcome.failure;
  }
  for (const child of suite.children) {
    const failure = child.isSuite ? yield* collect(child) : undefined;
    if (failure) return failure;
  }
  return undefined;
}

/** @param {Node} node @returns {boolean} */
const hasOnly = (node) => node.options.only || node.children.some(hasOnly);

/** Drops what does not run. Within a suite, any `only` shuts out the rest. @param {Node} suite */
function prune(suite) {
  const isFocused = suite.children.some(hasOnly);
  const wasEmpty = (/** @type {Node} */ node) => node.isSuite && node.children.length === 0;
  suite.children = suite.children.filter((child) => {
    const { only, skip, todo } = child.options;
    if (!child.callback || (!only && (skip || todo)) || (isFocused && !hasOnly(child))) return false;
    return !child.isSuite || wasEmpty(child) || prune(child);
  });
  return suite.children.length > 0;
}

/** Calls hooks until one fails. @param {Callback[]} hooks @param {unknown[]} args @param {Callback[]} [cleanUps] @returns {Flow<Failure | undefined>} */
function* callHooks(hooks, args, cleanUps) {
  yield ROUNDS.level;
  for (const hook of hooks) {
    const { value, failure } = yield call(hook, { args, timeout: config.hookTimeout });
    yield ROUNDS.hook;
    if (failure) return failure;
    if (typeof value === "function" && !run.isUnknown(value)) cleanUps?.unshift({ ...hook, body: value });
    else if (cleanUps && run.isUnknown(value)) cleanUps.unshift({ ...hook, body: () => void mayCleanUp(value) });
  }
  return undefined;
}

/** An unknown result of a hook may be a function, which Vitest would call. @param {unknown} value */
const mayCleanUp = (value) => run.unknowns.handOver(run.unknowns.nameOf(value), [value], "lead");

/** @param {Node} test @param {InstanceType<typeof Trial>} trial */
function contextOf(test, trial) {
  const context = () => {
    throw new Error("done() callback is deprecated, use promise instead");
  };
  lazily(context, {
    task: () => run.unknowns.unknown("task", { isData: true, exists: true, known: { name: test.name } }),
    expect: () => require("./vitest-expect.js").createExpect(() => trial),
    signal: () => trial.signal,
  });
  return Object.assign(unmodelled(context, "context", "annotate bench"), {
    ...finishers(() => trial),
    skip(/** @type {unknown} */ condition) {
      if (run.isUnknown(condition) ? run.unknowns.toFlag(condition) : condition !== false) throw SKIP;
    },
  });
}

/** @param {() => InstanceType<typeof Trial> | undefined} trialOf */
function finishers(trialOf) {
  /** @param {"onTestFinished" | "onTestFailed"} kind */
  const adderOf = (kind) => (/** @type {unknown} */ body, /** @type {unknown} */ timeout) => {
    const trial = trialOf();
    if (!trial) throw new Error(`Hook ${kind}() can only be called inside a test`);
    trial[kind].unshift(declare(kind, body, timeout));
  };
  return { onTestFinished: adderOf("onTestFinished"), onTestFailed: adderOf("onTestFailed") };
}

/** One try of a test, with its hooks. @param {Node} test @returns {Flow<InstanceType<typeof Trial>>} */
function* tryTest(test) {
  const callback = /** @type {Callback} */ (test.callback);
  const suites = suitesAround(test);
  yield catchUp;
  const trial = (current.trial = new Trial());
  const args = [contextOf(test, trial)];
  /** @type {Callback[]} */
  const cleanUps = [];
  work(5);
  current.beforeEach(config);
  yield ROUNDS.beforeTest;
  for (const { hooks } of suites) if (!trial.failure) trial.fail(yield* callHooks(hooks.beforeEach, args, cleanUps));
  if (!trial.failure) {
    yield ROUNDS.level;
    const takesContext = !callback.args || test.options.takesContext;
    const outcome = yield call(callback, { args: takesContext ? args : [], timeout: config.testTimeout });
    trial.fail(outcome.failure);
    if (!outcome.failure) yield* trial.awaitAssertions();
    yield ROUNDS.test;
    trial.checkCount();
  }
  let failure;
  for (const { hooks } of suites.toReversed()) failure ??= yield* callHooks(hooks.afterEach.toReversed(), args);
  trial.fail(failure ?? (cleanUps.length > 0 ? yield* callHooks(cleanUps, []) : undefined));
  for (const hook of trial.onTestFinished) trial.fail(yield* callHooks([hook], args));
  for (const hook of trial.failure && trial.failure.error !== SKIP ? trial.onTestFailed : [])
    yield* callHooks([hook], args);
  yield ROUNDS.afterTest;
  current.trial = undefined;
  return trial;
}

/** @param {Node} test @returns {Flow} */
function* runTest(test) {
  const { repeats = 0, retry = config.retry, fails } = test.options;
  const { count = 0, delay = 0, condition } = typeof retry === "object" ? retry : { count: retry };
  if (condition || [repeats, count].some(run.isUnknown)) run.unknowns.doubt("model", "how often a test is tried");
  for (let repeat = 0; repeat <= repeats; repeat++) {
    for (let tries = 0; ; tries++) {
      const { failure } = yield* tryTest(test);
      if (failure?.error === SKIP) return;
      if (!failure === !fails) break;
      if (tries < count && delay > 0) yield sleep(delay);
      if (tries < count) continue;
      show(failure);
      break;
    }
  }
}

/** @param {Node} node @returns {Flow} */
const runNode = (node) => (node.isSuite ? runSuite(node) : runTest(node));

/** @param {Node} suite @returns {Flow} */
function* runSuite(suite) {
  /** @type {Callback[]} */
  const cleanUps = [];
  const args = [{}, run.unknowns.unknownObject("suite")];
  yield ROUNDS.suite;
  const failure = yield* callHooks(suite.hooks.beforeAll, args, cleanUps);
  show(failure);
  const waiting = failure ? [] : [...suite.children];
  while (waiting.length > 0) {
    const size = waiting.findIndex(({ options }) => !options.concurrent);
    if (size === 0) yield* runNode(/** @type {Node} */ (waiting.shift()));
    else yield* runTogether(waiting.splice(0, size < 0 ? waiting.length : size));
  }
  show((yield* callHooks(suite.hooks.afterAll.toReversed(), args)) ?? (yield* callHooks(cleanUps, [])));
  yield ROUNDS.afterSuite;
}

/** @param {Node[]} nodes @returns {Flow} */
function* runTogether(nodes) {
  // Suites that run side by side share one more limit.
  if (nodes.some((node) => node.isSuite) && nodes.flatMap(testsIn).length > config.maxConcurrency)
    run.unknowns.doubt("model", "the turns that concurrent suites take");
  yield together(nodes.map(runNode), config.maxConcurrency);
}

/** @returns {Flow} */
function* runFile() {
  yield ROUNDS.collect;
  const failure = yield* collect(root);
  if (run.settings.hasEntry) return;
  show(failure);
  doubtUnmodelled("vitest", 2);
  const defaults = {
    testTimeout: 5000,
    hookTimeout: 10_000,
    maxConcurrency: 5,
    retry: 0,
    clearMocks: majorOf("vitest") >= 5,
    mockReset: false,
    restoreMocks: false,
    unstubGlobals: false,
    unstubEnvs: false,
  };
  for (const [name, fallback] of Object.entries(defaults)) config[name] ??= setting(name, fallback);
  yield* exchange(4, 250);
  if (!failure && prune(root)) yield* runSuite(root);
  yield* exchange(10, 250);
}

/** @type {Record<string, any>} */
const api = finishers(() => current.trial);
for (const kind of HOOK_KINDS) {
  api[kind] = (/** @type {unknown} */ body, /** @type {unknown} */ timeout) =>
    void collecting.hooks[kind].push(declare(kind, body, timeout));
}
lazily(api, {
  describe: () => declarerOf(true, ["shuffle"]),
  suite: () => api.describe,
  test: () => declarerOf(false, ["fails"]),
  it: () => api.test,
  expect: () => require("./vitest-expect.js").createExpect(() => current.trial),
  assert: () => require("./vitest-expect.js").assert,
  vi: () => require("./vi.js").createVi(config),
  vitest: () => api.vi,
  assertType: () => () => {},
});
unmodelled(api, "vitest", "aroundAll aroundEach chai expectTypeOf");
const globals = Object.fromEntries(Object.keys(api).map((name) => [name, () => api[name]]));
unmodelled(api, "vitest", "bench createExpect inject recordArtifact should EvaluatedModules Snapshots TestRunner");

process.exit = (/** @type {unknown} */ code) => {
  throw new Error(`process.exit unexpectedly called with "${run.isUnknown(code) ? "" : code}"`);
};

/** @type {import("./index.js").Runner} */
module.exports = {
  modules: { vitest: () => api },
  globals,
  runFile,
  isTornDown: true,
  takesError: (failure) => (show(failure), true),
};
