// An unknown value that may be a promise has settled already, or settles after any delay.

const host = require("../host.js");
const run = require("../language/run.js");
const { task } = require("../language/scheduling.js");
const { NativePromise } = require("../language/promises.js");
const { append } = require("./native.js");
const state = require("./state.js");
const { mayFail } = require("./failures.js");
const { departs, settled } = require("./questions.js");
const { factsOf, isUnknown, unknown } = require("./value.js");

const settlesAtOnce = () => !state.isLooking && host.takesOtherWay("unknownPromise");

/** @param {() => void} settle */
function settleAnyTime(settle) {
  if (settlesAtOnce()) settle();
  else task("unknown promise", "io", settle);
}

/** @param {unknown} value @returns {Promise<unknown>} */
function asPromise(value) {
  const facts = factsOf(value);
  const { name, isData, origin, leadsTo } = facts;
  const site = run.cursor[0];
  return (facts.promise ??= new NativePromise((resolve, reject) => {
    // It may be a deferred that only the program settles, and replaces as it does so.
    if (facts.isConstructed && run.settings.isProbing) return;
    settleAnyTime(() => {
      const error = mayFail(name, site);
      // It may be no promise at all, so a witness must not find it truthy before the `await` and falsy after.
      const exists = run.settings.isProbing && facts.isTruthy;
      if (error) return reject(error);
      const result = unknown(name, { settled: true, isData, origin, leadsTo, exists });
      // Nor may it lose the entry that it is the key of.
      if (facts.isKey) factsOf(result).equals = { value };
      resolve(result);
    });
  }));
}

/** What `await value` waits for. @param {unknown} given */
function asAwaited(given) {
  const value = settled(given);
  if (typeof value !== "function" || !isUnknown(value)) return value;
  return mayBePromise(factsOf(value)) ? asPromise(value) : value;
}

/** @param {import("./value.js").Facts} facts */
const mayBePromise = (facts) =>
  !(facts.isData || facts.settled || facts.type || facts.isMissing || facts.isTruthy === false) &&
  // To a witness, what has been compared is a plain value.
  !(run.settings.isProbing && facts.compared);

/** Few classes make promises, but a witness must not rest on that. @param {import("./value.js").Facts} facts */
function isPlainObject(facts) {
  if (!facts.isConstructed) return facts.exists;
  if (run.settings.isProbing || facts.promise || departs("true", `"then" in ${facts.name}`)) return false;
  facts.isConstructed = state.isLooking;
  return true;
}

/** @param {unknown} value @param {"then" | "catch" | "finally"} key */
function promiseMethod(value, key) {
  const facts = factsOf(value);
  const isCall = key !== "then" || state.isCallingThen;
  state.isCallingThen = false;
  if (isCall && run.settings.isProbing) facts.isThenable = true;
  // The engine is asking whether this is a promise. If it may not be, the fastest answer is no.
  if (!isCall && (!mayBePromise(facts) || isPlainObject(facts) || (!facts.promise && settlesAtOnce())))
    return undefined;
  return (/** @type {any[]} */ ...args) => Reflect.apply(asPromise(value)[key], asPromise(value), args);
}

/** @type {WeakSet<Function>} */
const taken = new WeakSet();

/**
 * Code out of sight can settle a promise of the program's. Only the first call counts, so these are all its ways.
 * @param {string} name
 * @param {import("./reach.js").Found} reach
 */
function settleFromOutside(name, { resolvers, rejecters }) {
  const isNew = (/** @type {Function} */ settle) => !taken.has(settle) && taken.add(settle);
  for (const reject of rejecters.filter(isNew)) {
    const error = mayFail(name);
    if (error) settleAnyTime(() => reject(error));
  }
  for (const resolve of resolvers.filter(isNew)) {
    if (!departs("neverCalls", name)) settleAnyTime(() => resolve(unknown(name, { settled: true })));
  }
}

/** In the search for starvation: the promises that the program settles by hand, and that may be pending. @type {unknown[]} */
const handmade = [];

/** How many executors are running. Their promises are not made yet. */
let executors = 0;

const promising = () => executors++;

/** @template T @param {number} outer What `promising` gave. @param {T} promise */
function promised(outer, promise) {
  executors = outer;
  append(handmade, promise);
  return promise;
}

/** Whether a callback could have anything to settle. */
function isAnyPending() {
  while (handmade.length > 0 && "value" in (host.inspectPromise(handmade[handmade.length - 1]) ?? { value: 0 }))
    handmade.pop();
  return handmade.length > 0 || executors > 0;
}

/**
 * A witness must be a real run, so there the callback that would settle a promise is called, with all else that it does.
 * @param {string} name
 * @param {Function} callback
 * @param {import("./reach.js").Found} reach
 */
function settleByCalling(name, callback, { resolvers, rejecters }) {
  const isCalled = resolvers.length > 0 ? !departs("neverCalls", name) : rejecters.length > 0 && departs("calls", name);
  const argument = () => unknown(`what ${name} passes`, { settled: true });
  if (isCalled) task("unknown promise", "io", () => void callback(argument(), argument()));
}

module.exports = {
  asAwaited,
  asPromise,
  isAnyPending,
  promiseMethod,
  promised,
  promising,
  settleByCalling,
  settleFromOutside,
};
