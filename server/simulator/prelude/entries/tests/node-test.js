// `node:test`: the functions that declare tests, and the context that each is given.

const run = require("../../language/run.js");
const { NativePromise } = require("../../language/promises.js");
const { lazily, unmodelled } = require("../../node/members.js");
const { declare, show } = require("./callbacks.js");
const { owner } = require("./node-hooks.js");
const { Test, root } = require("./node-order.js");

/** @typedef {InstanceType<typeof Test>} Node */

const HOOKS = /** @type {const} */ (["before", "after", "beforeEach", "afterEach"]);

/** The test or suite in whose async context the caller runs. @returns {Node} */
function ownerOfCall() {
  const store = owner.getStore();
  if (!run.isUnknown(store)) return store ?? root;
  if (!run.settings.hasEntry) run.unknowns.doubt("model", "which test a call belongs to");
  return root;
}

/** @param {Node} parent @param {boolean} isSuite @param {any[]} args @param {object} [flags] */
function add(parent, isSuite, args, flags) {
  const isBody = (/** @type {unknown} */ arg, /** @type {number} */ at) =>
    typeof arg === "function" && (!run.isUnknown(arg) || (at > 0 && at === args.length - 1));
  const options = { ...args.find((arg) => typeof arg === "object" && arg !== null), ...flags };
  for (const flag of ["skip", "only", "todo"]) options[flag] &&= run.unknowns.toFlag(options[flag]);
  if (options.signal) run.unknowns.doubt("model", "the signal of a test");
  const callback = declare(isSuite ? "describe" : "test", args.find(isBody), options.timeout);
  const test = new Test(parent, isSuite, callback, options);
  test.context = contextOf(test, args[0]);
  if (isSuite) test.build();
  return parent.isSuite || run.settings.hasEntry ? NativePromise.resolve() : test.enter();
}

/** @param {() => Node} parentOf @param {boolean} isSuite */
function declarerOf(parentOf, isSuite) {
  const adder =
    (/** @type {object} */ flags) =>
    (/** @type {unknown[]} */ ...args) =>
      add(parentOf(), isSuite, args, flags);
  const variants = ["skip", "only", "todo", "expectFailure"].map((flag) => [flag, adder({ [flag]: true })]);
  return Object.assign(adder({}), Object.fromEntries(variants));
}

/** @param {() => Node} testOf */
const hookAdders = (testOf) =>
  Object.fromEntries(
    HOOKS.map((kind) => [
      kind,
      (/** @type {unknown} */ body, /** @type {any} */ options) =>
        testOf().addHook(kind, declare(kind, body, options?.timeout)),
    ]),
  );

/** @param {Node} test */
function assertionsOf(test) {
  const assert = require("../../node/assert.js");
  const snapshot = () => require("./verdicts.js").assertOpen("t.assert.snapshot()");
  const counted = Object.keys(assert)
    .filter((name) => /^[a-z]/.test(name) && name !== "strict")
    .map((name) => [name, assert[name]]);
  return Object.fromEntries(
    [...counted, ["snapshot", snapshot], ["fileSnapshot", snapshot]].map(([name, check]) => [
      name,
      (/** @type {unknown[]} */ ...args) => (test.count(), check(...args)),
    ]),
  );
}

/** @param {Node} test @param {unknown} name */
function contextOf(test, name) {
  const context = {
    name: typeof name === "string" ? name : run.unknowns.unknownData("t.name"),
    ...hookAdders(() => test),
    test: (/** @type {unknown[]} */ ...args) => (test.count(), add(test, false, args)),
    diagnostic() {},
    log() {},
    skip() {},
    todo: () => void (test.mayFail = true),
    runOnly: (/** @type {unknown} */ flag) => void (test.runsOnlyFocused = run.unknowns.toFlag(flag)),
    plan: (/** @type {number} */ count, /** @type {any} */ options) =>
      void (test.plan = { count, wait: options?.wait }),
    /** @param {() => unknown} condition @param {object} [options] */
    waitFor: (condition, options) => require("./polling.js").retryAfterEach(condition, options),
  };
  lazily(context, {
    assert: () => assertionsOf(test),
    mock: () => (test.mocks = require("./node-mocks.js").createTracker()),
    signal: () => test.signal,
  });
  return unmodelled(context, "t", "filePath fullName error passed attempt tags workerId", { isData: true });
}

root.context = contextOf(root, "<root>");

const test = declarerOf(ownerOfCall, false);
const suite = declarerOf(ownerOfCall, true);
Object.assign(test, hookAdders(ownerOfCall), { test, it: test, suite, describe: suite });
test.getTestContext = () => (ownerOfCall() === root ? undefined : ownerOfCall().context);
lazily(test, { mock: () => require("./node-mocks.js").createTracker() });
unmodelled(test, "test", "run snapshot assert");

/** @type {import("./index.js").Runner} */
module.exports = {
  provide: (specifier) => (specifier === "node:test" ? test : undefined),
  globals: {},
  isTornDown: false,
  takesError(failure, isRejection, context) {
    if (!root.hasBegun) return false;
    const culprit = context ?? ownerOfCall();
    if (culprit.isRunning && !culprit.isSuite) culprit.stop(failure);
    else show(failure);
    return true;
  },
  contextNow: ownerOfCall,
};
