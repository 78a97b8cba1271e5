// Vitest: its exports, and how it collects suites once the file has run.

const run = require("../../language/run.js");
const { unmodelled, lazily } = require("../../node/members.js");
const { process } = require("../../node/process.js");
const { call, declare, show } = require("./callbacks.js");
const { doubtUnmodelled, majorOf, setting } = require("./config.js");
const { exchange } = require("./flow.js");
const { HOOK_KINDS, addNode, chainable, rowsOf, suitesAround } = require("./tree.js");
const { current } = require("./trial.js");
const { ROUNDS, config, finishers, runSuite } = require("./vitest-order.js");

/** @typedef {import("./tree.js").Node} Node */
/** @typedef {import("./callbacks.js").Failure} Failure */
/** @template [Result=void] @typedef {import("./flow.js").Flow<Result>} Flow */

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

/** @param {boolean} isSuite @param {string[]} modifiers @param {Record<string, boolean>} [preset] @returns {any} */
function declarerOf(isSuite, modifiers, preset) {
  const add = adder(isSuite);
  /** @param {any} declarer @param {Record<string, boolean>} flags */
  function extend(declarer, flags) {
    declarer.skipIf = (/** @type {unknown} */ flag) => (run.unknowns.toFlag(flag) ? declarer.skip : declarer);
    declarer.runIf = (/** @type {unknown} */ flag) => (run.unknowns.toFlag(flag, true) ? declarer : declarer.skip);
    declarer.for =
      (/** @type {unknown} */ table, /** @type {unknown[]} */ ...cells) =>
      (/** @type {unknown[]} */ ...args) =>
        rowsOf(table, cells).forEach((row) => add({ ...flags, takesContext: true }, args, [row]));
    if (isSuite) return;
    lazily(declarer, Object.fromEntries([...HOOK_KINDS, "describe", "suite"].map((name) => [name, () => api[name]])));
    for (const name of ["extend", "override", "scoped"]) {
      declarer[name] = () => {
        run.unknowns.doubt("model", "the fixtures of test.extend");
        return declarerOf(false, modifiers, { hasFixtures: true });
      };
    }
    unmodelled(declarer, "test", "aroundEach aroundAll");
  }
  return chainable(add, ["skip", "only", "todo", "concurrent", "sequential", ...modifiers], extend, preset);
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
  // Before version 4, a focused suite runs whole.
  const isWhole = majorOf("vitest") < 4 && [...suitesAround(suite), suite].some(({ options }) => options.only);
  const isFocused = !isWhole && suite.children.some(hasOnly);
  const wasEmpty = (/** @type {Node} */ node) => node.isSuite && node.children.length === 0;
  suite.children = suite.children.filter((child) => {
    const { only, skip, todo } = child.options;
    if (!child.callback || (!only && (skip || todo)) || (isFocused && !hasOnly(child))) return false;
    return !child.isSuite || wasEmpty(child) || prune(child);
  });
  return suite.children.length > 0;
}

/** @returns {Flow} */
function* runFile() {
  yield ROUNDS.collect;
  const failure = yield* collect(root);
  if (run.settings.hasEntry) return;
  show(failure);
  doubtUnmodelled("vitest", 3);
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
  expectTypeOf: () => require("./vitest-expect.js").expectTypeOf,
});
unmodelled(api, "vitest", "aroundAll aroundEach chai");
const globals = Object.fromEntries(Object.keys(api).map((name) => [name, () => api[name]]));
unmodelled(api, "vitest", "bench createExpect inject recordArtifact should EvaluatedModules Snapshots TestRunner");

process.exit = (/** @type {unknown} */ code) => {
  throw new Error(`process.exit unexpectedly called with "${run.isUnknown(code) ? "" : code}"`);
};

/** @type {import("./index.js").Runner} */
module.exports = {
  provide: (specifier) => (specifier === "vitest" ? api : undefined),
  globals,
  prepare: () => [api.describe, api.it, api.expect, api.vi],
  runFile,
  isTornDown: true,
  takesError: (failure) => (show(failure), true),
};
