// The order of Vitest: hooks unwind like a stack, and only microtasks lie between tests.

const run = require("../../language/run.js");
const { lazily, unmodelled } = require("../../node/members.js");
const { call, declare, show } = require("./callbacks.js");
const { catchUp, sleep, together, work } = require("./flow.js");
const { suitesAround, testsIn } = require("./tree.js");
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

/** Any other member of a context is a fixture. */
const withFixtures = () =>
  new Proxy({}, { get: (_, name) => (typeof name === "string" ? run.unknowns.unknown(name) : undefined) });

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
  if (test.options.hasFixtures) Object.setPrototypeOf(context, withFixtures());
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
  const args = [
    {},
    unmodelled({ name: suite.name }, "suite", "id file tasks meta result suite mode type", { isData: true }),
  ];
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

module.exports = { ROUNDS, config, finishers, runSuite };
