// Jest: suites are collected at once, hooks keep their order, and only microtasks lie between tests.

const run = require("../../language/run.js");
const { printing } = require("../../common/console.js");
const { lazily } = require("../../node/members.js");
const { arityOf, call, declare, show } = require("./callbacks.js");
const { doubtUnmodelled, setting } = require("./config.js");
const { catchUp, sleep, together, work } = require("./flow.js");
const { HOOK_KINDS, addNode, chainable, suitesAround, testsIn } = require("./tree.js");
const { Trial, current } = require("./trial.js");

/** @typedef {import("./tree.js").Node} Node */
/** @typedef {import("./callbacks.js").Callback} Callback */
/** @typedef {import("./callbacks.js").Failure} Failure */
/** @template [Result=void] @typedef {import("./flow.js").Flow<Result>} Flow */

/** Rounds of microtasks, as recorded. Each event that Jest tells its reporters of takes the same number. */
const ROUNDS = { event: 8, call: 5, end: 30 };
const GENERATOR = Object.getPrototypeOf(function* () {});

/** What `jest.setTimeout` and `jest.retryTimes` change. @type {Record<string, any>} */
const config = { retries: 0 };
const root = addNode(undefined, { isSuite: true });
let collecting = root;
let hasStarted = false;
let hasFocus = false;

/** @param {Record<string, boolean>} flags */
const modeOf = (flags) => ["todo", "skip", "only"].find((mode) => flags[mode]);

/** @param {Record<string, boolean>} flags @param {any[]} args @param {unknown[]} [row] */
function addSuite(flags, [name, body], row = []) {
  const parent = collecting;
  const mode = modeOf(flags) ?? parent.options.mode;
  const suite = (collecting = addNode(hasStarted ? undefined : parent, { name, isSuite: true, options: { mode } }));
  Reflect.apply(body, undefined, row);
  collecting = parent;
  const tests = suite.children.filter(({ isSuite }) => !isSuite).map(({ options }) => options);
  const isFocused = () => tests.some((options) => options.mode === "only");
  if (mode !== "only" || !isFocused()) for (const options of tests) options.mode ??= mode;
  hasFocus ||= mode !== "skip" && isFocused();
}

/** @type {Parameters<typeof chainable>[0]} */
function addTest(flags, [name, body, timeout], args) {
  const mode = modeOf(flags);
  if (mode !== "todo" && typeof body !== "function")
    throw new Error("Missing second argument. It must be a callback function.");
  const callback = { ...declare("test", body, timeout), args };
  if (hasStarted) return current.trial?.fail({ error: new Error("Tests cannot be nested."), site: run.cursor[0] });
  addNode(collecting, { name, callback, options: { ...flags, mode } });
  hasFocus ||= mode === "only" && collecting.options.mode !== "skip";
}

/** @param {Node} test */
const isEnabled = ({ options: { mode } }) => (hasFocus ? mode === "only" : mode !== "skip");

/** @param {Callback} callback @param {object} receiver @returns {Flow<Failure | undefined>} */
function* invoke(callback, receiver) {
  yield ROUNDS.event;
  if (Object.getPrototypeOf(callback.body) === GENERATOR) run.unknowns.doubt("model", "a generator as a test");
  const takesDone = arityOf(callback) > 0;
  const { failure, value, isAsync } = yield call(callback, { receiver, takesDone, timeout: config.testTimeout });
  yield ROUNDS.call + ROUNDS.event + Number(takesDone);
  const isRefused = callback.api === "test" && !isAsync && value !== undefined && !run.isUnknown(value);
  return isRefused
    ? { error: new Error("test functions can only return Promise or undefined"), site: callback.site }
    : failure;
}

/** @param {Node} test @param {Failure} [earlier] That of a `beforeAll`. @returns {Flow<Failure | undefined>} */
function* tryTest(test, earlier) {
  const suites = test.options.concurrent ? [] : suitesAround(test);
  const receiver = Object.create(null);
  yield 2 * ROUNDS.event;
  yield catchUp;
  const trial = (current.trial = new Trial());
  trial.fail(earlier);
  work(5);
  if (!test.options.concurrent) {
    // Jest's own `beforeEach` comes first.
    current.beforeEach(config);
    yield ROUNDS.call + 2 * ROUNDS.event;
  }
  for (const hook of suites.flatMap(({ hooks }) => hooks.beforeEach))
    if (!trial.failure) trial.fail(yield* invoke(hook, receiver));
  if (!trial.failure) {
    const failure = yield* invoke(/** @type {Callback} */ (test.callback), receiver);
    if (!test.options.failing) trial.fail(failure);
    else if (!failure) trial.fail({ error: new Error("Failing test passed"), site: 0 });
  }
  for (const hook of suites.toReversed().flatMap(({ hooks }) => hooks.afterEach))
    trial.fail(yield* invoke(hook, receiver));
  trial.checkCount();
  yield ROUNDS.event;
  current.trial = undefined;
  return trial.failure;
}

/** @param {Node} test @param {Failure | undefined} first @returns {Flow} */
function* retry(test, first) {
  let failure = first;
  for (let left = config.retries; failure && left > 0; left--) {
    if (config.waitBeforeRetry > 0) yield sleep(config.waitBeforeRetry);
    failure = yield* tryTest(test);
  }
  show(failure);
}

/** @param {Node} suite @param {Failure} [earlier] @returns {Flow} */
function* runSuite(suite, earlier) {
  const isLive = suite.options.mode !== "skip";
  const hasHooks = isLive && testsIn(suite).some(isEnabled);
  let failure = earlier;
  /** @type {Flow[]} */
  const retries = [];
  /** @param {Node} test @returns {Flow} */
  function* runTest(test) {
    if (!isLive || !isEnabled(test) || test.options.mode === "todo") return yield 2 * ROUNDS.event;
    const outcome = yield* tryTest(test, failure);
    if (failure) return;
    if (config.retryImmediately || config.retries === 0) yield* retry(test, outcome);
    else retries.push(retry(test, outcome));
  }

  yield ROUNDS.event;
  for (const hook of hasHooks ? suite.hooks.beforeAll : []) {
    const own = yield* invoke(hook, {});
    show(own);
    failure ??= own;
  }
  const concurrent = suite.children.filter(({ options }) => options.concurrent);
  for (const child of suite.children) {
    if (child.isSuite) yield* runSuite(child, failure);
    else if (!child.options.concurrent) yield* runTest(child);
    else if (child === concurrent[0]) yield together(concurrent.map(runTest), config.maxConcurrency);
  }
  for (const flow of retries) yield* flow;
  for (const hook of hasHooks ? suite.hooks.afterAll : []) show(yield* invoke(hook, {}));
  yield ROUNDS.event;
}

/** @returns {Flow} */
function* runFile() {
  if (run.settings.hasEntry) return;
  hasStarted = true;
  doubtUnmodelled("jest", 28);
  const defaults = { testTimeout: 5000, maxConcurrency: 5, clearMocks: false, resetMocks: false, restoreMocks: false };
  for (const [name, fallback] of Object.entries(defaults)) config[name] ??= setting(name, fallback);
  yield ROUNDS.event;
  yield* runSuite(root);
  yield ROUNDS.end;
}

let hasLogged = false;
// Jest's console reads a stack trace for each log, and loads much for the first.
printing.afterEach = () => {
  work(hasLogged ? 5 : 30);
  hasLogged = true;
};

/** @type {Record<string, any>} */
const api = {};
for (const kind of HOOK_KINDS) {
  api[kind] = (/** @type {unknown} */ body, /** @type {unknown} */ timeout) => {
    const hook = declare(kind, body, timeout || undefined);
    if (!hasStarted) collecting.hooks[kind].push(hook);
  };
}
lazily(api, {
  describe: () => chainable(addSuite, ["skip", "only"]),
  fdescribe: () => api.describe.only,
  xdescribe: () => api.describe.skip,
  test: () => chainable(addTest, ["skip", "only", "todo", "concurrent", "failing"]),
  it: () => api.test,
  fit: () => api.test.only,
  xit: () => api.test.skip,
  xtest: () => api.test.skip,
  expect: () => require("./jest-expect.js"),
  jest: () => require("./jest-object.js").createJest(config),
});

/** @type {import("./index.js").Runner} */
module.exports = {
  provide(specifier) {
    if (specifier === "@jest/globals") return api;
    const isPackage = /^@?[\w-]/.test(specifier) && !require("../../node/builtins.js").isBuiltin(specifier);
    if (isPackage && !run.giveUpPackage) require("./module-mocks.js").preferManualMock(specifier);
    return undefined;
  },
  globals: Object.fromEntries(Object.keys(api).map((name) => [name, () => api[name]])),
  prepare: () => [api.describe, api.it, api.expect, api.jest],
  runFile,
  isTornDown: true,
  takesError(failure) {
    if (current.trial) current.trial.fail(failure);
    else show(failure);
    return true;
  },
};
