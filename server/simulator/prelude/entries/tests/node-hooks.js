// How `node:test` calls a hook or a test.

const { AsyncLocalStorage } = require("../../node/async-hooks.js");
const { arityOf, call } = require("./callbacks.js");
const { Once, catchUp } = require("./flow.js");

/** @typedef {import("./callbacks.js").Callback} Callback */
/** @typedef {Callback & { once?: InstanceType<typeof Once> }} Hook */
/** @typedef {import("./flow.js").Flow<import("./callbacks.js").Failure | undefined>} Flow */

/** Rounds of microtasks, as recorded. A promise takes one of those after a body by itself. */
const ROUNDS = { start: 7, body: 4, hook: 2, hooks: 1, afterEach: 1, after: 1, suite: 1, children: 4, result: 1 };

/** Holds the test that the running code belongs to. */
const owner = new AsyncLocalStorage();

/** @param {Callback} callback @param {unknown} context @param {unknown} test @returns {import("./callbacks.js").Manner} */
const mannerOf = (callback, context, test) => ({
  receiver: context,
  args: [context],
  takesDone: arityOf(callback) === 2,
  around: (invoke) => owner.run(test, invoke),
});

/** A `before` or `after` runs once, and later callers wait for that. @param {Hook} hook @param {unknown} context @returns {Flow} */
function* callHook(hook, context) {
  if (hook.once) return yield hook.once.wait;
  if (!hook.api.endsWith("Each")) hook.once = new Once();
  const { failure, isAsync } = yield call(hook, mannerOf(hook, context, undefined));
  yield ROUNDS.body + ROUNDS.hook - Number(isAsync ?? 0);
  yield catchUp;
  hook.once?.fire(failure);
  return failure;
}

/** Calls hooks until one fails. @param {Hook[]} hooks @param {{ context: unknown }} test @returns {Flow} */
function* callHooks(hooks, { context }) {
  for (const hook of hooks) {
    const failure = yield* callHook(hook, context);
    yield ROUNDS.hooks;
    if (failure) return failure;
  }
  if (hooks.length > 0) yield ROUNDS.hooks;
  return undefined;
}

module.exports = { ROUNDS, callHooks, mannerOf, owner };
