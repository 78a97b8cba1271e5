// Calls of unknown values: a method of unknown data, or code out of sight.

const host = require("../host.js");
const run = require("../language/run.js");
const { NativeMap, nativePattern } = require("./native.js");
const state = require("./state.js");
const { mayFail, mayThrow } = require("./failures.js");
const { itemsOf, sumUp } = require("./loops.js");
const { READING, isObject, isPlainData, membersOf } = require("./objects.js");
const { enter, handOver, letOthersRun, store } = require("./out-of-sight.js");
const { doubt, forgetAnswersAbout, isTruthy, likelyOf, nameOf } = require("./questions.js");
const { LISTENERS, Reach } = require("./reach.js");
const { sameResult } = require("./results.js");
const { factsOf, isUnknown, isUntouched, sampled, unknown, unknownOf } = require("./value.js");

/** @typedef {import("./value.js").Facts} Facts */

const { apply } = Reflect;
const LANGUAGE_TYPES = [Array, Map, Set, WeakMap, WeakSet, Date, RegExp, Object];
/** Methods of lists that call their first argument for each item. */
const VISITING = nativePattern(/^(forEach|map|flatMap|filter|find(Last)?(Index)?|some|every|reduce(Right)?)$/);

const SEARCHING = nativePattern(/^(find(Last)?(Index)?|reduce(Right)?)$/);

const COPYING = nativePattern(/^(map|flatMap|filter|concat|slice|subarray|toSorted|toReversed|toSpliced|with)$/);

/** These give a list of the same length. */
const AS_LONG = nativePattern(/^(map|toSorted|toReversed|with)$/);

const ONLY_OF_LISTS = nativePattern(/^(splice|shift|pop|some|every|filter)$/);

/** Methods that only strings have. */
const REWORDING = nativePattern(
  /^(trim(Start|End)?|to(Upper|Lower)Case|split|pad(Start|End)|substring|charAt|replaceAll)$/,
);

/** Methods of collections, which change nothing beside them. */
const ADDING = nativePattern(/^(push|unshift|add|set)$/);

const CUTTING = nativePattern(/^(slice|replace|join|toFixed|toString|(lastI|i)ndexOf)$/);

/** A pattern is a new object each time that its literal is met. @param {unknown} arg */
const asPart = (arg) => (arg instanceof RegExp && !isUnknown(arg) ? `pattern ${arg}` : arg);

/** The calls of an assertion library, whose failure a test runner handles. */
const ASSERTING = nativePattern(/\b(expect\(\)|assert|should)(\.|$)/);

/** Methods that give a number, a flag or nothing, whatever they are given. */
const COUNTING = nativePattern(
  /^(push|unshift|has|delete|clear|includes|some|every|(lastI|i)ndexOf|find(Last)?Index)$/,
);

/** Runs a callback that can print for the first few items of a list. @param {any} list @param {string} method @param {any[]} args */
function visit(list, method, [callback, extra]) {
  /** @type {unknown[]} */
  const results = [];
  let index = 0;
  for (const item of itemsOf(0, list)) {
    const args = [item, index++, list];
    const isFolding = method.startsWith("reduce");
    results.push(
      apply(callback, isFolding ? undefined : extra, isFolding ? [results.at(-1) ?? extra ?? item, ...args] : args),
    );
  }
  return results;
}

/** A method of a value that chance or the date has given. @param {Facts} facts @param {unknown} receiver @param {unknown[]} args */
function likelyResult({ likely }, receiver, args) {
  const values = [receiver, ...args].map(likelyOf);
  if (typeof likely?.value !== "function" || values.some((each) => !each || typeof each.value === "function"))
    return undefined;
  try {
    return {
      value: apply(
        likely.value,
        values[0]?.value,
        values.slice(1).map((each) => each?.value),
      ),
    };
  } catch {
    return undefined;
  }
}

/** By site. @type {Map<number, unknown[]>} */
const lastArguments = new NativeMap();

/** Whether a call may give something else than the last from its place did, as a search from a later offset does. @param {unknown[]} args */
function hasOtherArguments(args) {
  const last = lastArguments.get(run.cursor[0]);
  lastArguments.set(run.cursor[0], args);
  const isValue = (/** @type {unknown} */ arg) => !isObject(arg) || isUnknown(arg);
  return !!last && args.some((arg, at) => isValue(arg) && arg !== last[at]);
}

/** @param {Facts} facts @param {Facts} owner @param {any} receiver @param {any[]} args */
function callMethodOfData(facts, owner, receiver, args) {
  const { name, key = "", leadsTo } = facts;
  const likely = likelyResult(facts, receiver, args);
  if (likely) return unknown(`${name}()`, { isData: true, likely, type: typeof likely.value });
  if (!owner.exists || typeof receiver !== "object") mayThrow(`${name}()`);
  const callbacks = args.filter((arg) => typeof arg === "function" && !isUnknown(arg));
  const isReading = READING.has(key) || key === "sort";
  /** @type {unknown[]} */
  let results = [];
  if (isReading && callbacks.length > 0) {
    // A callback that makes calls may call the items.
    const start = (/** @type {import("./reach.js").Found} */ reach) => {
      reach.addAll(callbacks, false);
      if (reach.calls) reach.addAll(owner.leadsTo ?? [], true);
    };
    if (sumUp(name, start) !== undefined) results = callbacks;
    else if (VISITING.test(key) && callbacks[0] === args[0]) {
      results = visit(receiver, key, args);
      if (key === "map") return results;
    } else handOver(name, callbacks);
  }
  if (!READING.has(key)) owner.read = undefined;
  if (key.startsWith("set")) owner.changes = (owner.changes ?? 0) + 1;
  if (run.settings.isProbing && !READING.has(key)) state.epoch++;
  else if (run.settings.isProbing && hasOtherArguments(args)) forgetAnswersAbout(name);
  if (!isReading) for (const arg of args) store(owner, arg);
  const leads = [...(leadsTo ?? []), ...results, ...args].filter(
    (value) => isObject(value) && !(typeof value === "function" && isUnknown(value)),
  );
  if (!isReading && leads.length > 0) owner.leadsTo = [...new Set([...(owner.leadsTo ?? []), ...leads])];
  // What comes out of it may have been put in from outside, or made by a callback.
  const isData = COUNTING.test(key) || (!owner.members && callbacks.length === 0);
  const result = unknownOf(`${name}()`, {
    isData,
    isSampled: owner.isSampled,
    sample: owner.sample,
    // A new list is no promise, whatever it holds.
    settled: COPYING.test(key) || undefined,
    origin: owner.members?.origin ?? facts.origin,
    leadsTo: leads.length > 0 ? leads : undefined,
  });
  if (run.settings.isProbing && AS_LONG.test(key) && receiver)
    factsOf(result).read = new NativeMap().set("length", { value: receiver.length, epoch: state.epoch });
  return result;
}

/** @param {unknown} list */
const forgetLength = (list) => void factsOf(list)?.read?.delete("length");

/** @param {Facts} facts @param {any} receiver @param {any[]} args */
function callOutOfSight(facts, receiver, args) {
  const { name, origin, leadsTo, key = "" } = facts;
  const isVisit = typeof args[0] === "function" && !isUnknown(args[0]) && isUnknown(receiver) && VISITING.test(key);
  if (key === "useFakeTimers") doubt("model", "a test framework's fake timers");
  enter(name, origin);
  if (run.settings.isProbing) {
    forgetLength(receiver);
    args.forEach(forgetLength);
  }
  if (origin.isArgument && key === "") letOthersRun();
  if (leadsTo) handOver(name, leadsTo, "lead", true);
  if (run.triggers.size > 0 && host.firesEvents(key.toWellFormed())) handOver(name, [LISTENERS], "lead");
  handOver(name, args, "callback", true, origin);
  mayThrow(`${name}()`);
  if (run.failsOpenAssertion && ASSERTING.test(name) && run.failsOpenAssertion(`${name}()`))
    throw new Error(`${name}() failed`);
  // It is most likely a list, so the main run shows the callback in its place.
  if (isVisit && new Reach((it) => it.add(args[0], false), { until: (it) => it.prints }).prints)
    visit(receiver, key, args);
  const wraps = run.isSettingUp ? args.filter((arg) => typeof arg === "function" && !isUnknown(arg)) : [];
  const made = COPYING.test(key) ? "by a list" : undefined;
  return unknownOf(`${name}()`, { origin, leadsTo, made, wraps: wraps.length > 0 ? wraps : undefined });
}

/** @param {Facts} facts */
const isSampledArgument = ({ origin, type }) => origin.isArgument && !type && !!require("./samples.js").scene();

/** The real list that each unknown value has turned out to be. @type {WeakMap<Facts, unknown[]>} */
const lists = new WeakMap();

/**
 * One world is enough for a witness, so a value that is used as only a list can be gets real items, which last from lap to lap.
 * @param {Facts} owner
 * @param {unknown} receiver
 * @param {string} key
 * @param {unknown[]} args
 */
function asList(owner, receiver, key, args) {
  if (!(key in Array.prototype)) return undefined;
  const isSearch = !isUnknown(args[0]) && SEARCHING.test(key);
  const isOnlyOfLists =
    isSearch || ONLY_OF_LISTS.test(key) || (key === "slice" && (args.length === 0 || isSampledArgument(owner)));
  if (isOnlyOfLists && !lists.has(owner) && !owner.known && typeof receiver === "function") {
    const items = [...itemsOf(0, receiver)];
    const has = (/** @type {unknown} */ _, /** @type {PropertyKey} */ name) => /^(length|\d+)$/.test(String(name));
    owner.known = new Proxy(items, { has });
    lists.set(owner, items);
  }
  return lists.get(owner);
}

/** @param {Facts} facts @param {unknown[]} args */
const isLookUp = ({ key }, args) =>
  (key === "get" || key === "has") && args.length === 1 && (!isObject(args[0]) || isUnknown(args[0]));

/** The last call of each `get` and `has`. @type {WeakMap<Facts, { key: unknown, value: unknown, epoch: number }>} */
const lookedUp = new WeakMap();

/** To a witness, a lookup changes nothing, so the same key gives the same answers. If it is awaited, it takes a task. @param {Facts} facts @param {unknown[]} args */
function lookUp(facts, [key]) {
  const last = lookedUp.get(facts);
  if (last && last.key === key && last.epoch === state.epoch && !factsOf(last.value).promise) return last.value;
  const value = unknown(`${facts.name}(${nameOf(key)})`, { origin: facts.origin, leadsTo: facts.leadsTo });
  lookedUp.set(facts, { key, value, epoch: state.epoch });
  return value;
}

/** @typedef {import("./value.js").Member & { args: unknown[] }} Call */
/** The last call of each function out of sight. @type {WeakMap<Facts, Call>} */
const lastCalls = new WeakMap();

/** Whether it gave an empty list, a no to something that it was offered, or a word for the state that it is in. @param {Call} call */
function gaveNothing({ args, value }) {
  const { promise, isTruthy, read, equals } = factsOf(value);
  if (args.length === 0 && typeof equals?.value === "string") return true;
  const length = factsOf(read?.get("length")?.value);
  return !promise && (length?.most === 0 || length?.equals?.value === 0 || (isTruthy === false && args.some(isObject)));
}

/** @param {unknown} value */
function noteGiven(value) {
  if (isUnknown(value)) factsOf(value).givenAt = state.epoch;
}

/** To a witness, a call that gave nothing has changed nothing, and so does the same again. @type {typeof callOutOfSight} */
function callAgain(facts, receiver, args) {
  const last = lastCalls.get(facts);
  const isSame = last?.args.length === args.length && args.every((arg, at) => arg === last.args[at]);
  if (isSame && (last.epoch === state.epoch || isUntouched(facts, last)) && gaveNothing(last)) return last.value;
  const value = callOutOfSight(facts, receiver, args);
  // An argument is taken to be changed only by its own code, or by code that was given it.
  if (facts.owner && ADDING.test(facts.key ?? "")) facts.owner.givenAt = state.epoch;
  else facts.origin.enteredAt = state.epoch;
  for (let at = 0; at < args.length; at++) {
    if (isPlainData(args[at])) membersOf(args[at]).forEach(noteGiven);
    else noteGiven(args[at]);
  }
  state.strayCalls++;
  lastCalls.set(facts, { args, value, epoch: state.epoch, strayCalls: state.strayCalls });
  return value;
}

/** The streams that have handed out a reader. @type {WeakSet<object>} */
const readStreams = new WeakSet();

/** Every stream may end or fail, and from then on a read needs no task. A later reader may be that of a new stream. @param {object} stream */
function endedReader(stream) {
  readStreams.add(stream);
  const name = factsOf(stream)?.name;
  const error = mayFail(name);
  const read = async () => (error ? Promise.reject(error) : { done: true, value: undefined });
  return unknown(`${name}.getReader()`, { exists: true, known: { read } });
}

/** @param {any} signal */
function throwIfAborted(signal) {
  if (isTruthy(signal.aborted, { site: 0, answer: false, otherwise: false })) throw signal.reason;
}

/** @param {Facts} facts @param {any} receiver @param {any[]} args */
function call(facts, receiver, args) {
  state.unclaimed = undefined;
  if (state.isLooking) return unknown(facts.name, { isData: facts.isData });
  facts.wasCalled = true;
  // The engine and packages make calls too, and do not report what they write.
  state.inertProgress += state.lastArgument === (args.length > 0 ? args[args.length - 1] : run.none) ? 1 : -1;
  state.lastArgument = state;
  const owner = isUnknown(receiver) && facts.key !== undefined ? factsOf(receiver) : undefined;
  if (facts.key === "getReader" && run.settings.isProbing && owner && !readStreams.has(receiver))
    return endedReader(receiver);
  if (facts.key === "throwIfAborted" && run.settings.isProbing && owner) return throwIfAborted(receiver);
  if (owner && owner.asyncMethod === facts.key && !isLookUp(facts, args)) return callAgain(facts, receiver, args);
  const isRewording = run.settings.isProbing && REWORDING.test(facts.key ?? "");
  const text = owner && isRewording ? sampled(receiver, true) : undefined;
  if (typeof text === "string") return apply(Reflect.get(String.prototype, facts.key ?? ""), text, args);
  // To a witness, the same text is reworded alike, so that it stays the same key.
  if (owner && isRewording)
    return sameResult([receiver, facts.key, ...args.map(asPart)], () => callMethodOfData(facts, owner, receiver, args));
  // A table of a database has a `find` and a `filter` too, but those take a query.
  const mayBeOfList = run.settings.isProbing && (typeof args[0] === "function" || !VISITING.test(facts.key ?? ""));
  const list = owner && mayBeOfList && asList(owner, receiver, facts.key ?? "", args);
  if (list) return apply(Reflect.get(list, facts.key ?? ""), list, args);
  const isReading = mayBeOfList && READING.has(facts.key ?? "") && facts.key !== "get";
  if (owner && run.settings.isProbing && !owner.isData && isLookUp(facts, args)) return lookUp(facts, args);
  const isBuiltIn = facts.isData || (typeof receiver === "object" && isBuiltInMethod(receiver, facts.key ?? ""));
  // So is a part of it, though a list may have changed since, unless a key was made from it.
  if (owner && isReading && CUTTING.test(facts.key ?? "") && args.length > 0) {
    if (!owner.isKey) owner.cutAt = state.epoch;
    return sameResult([receiver, facts.key, owner.cutAt, ...args.map(asPart)], () =>
      callMethodOfData(facts, owner, receiver, args),
    );
  }
  if (owner && (isReading || (owner.isData && isBuiltIn))) return callMethodOfData(facts, owner, receiver, args);
  if (facts.isData && !facts.leadsTo) return callMethodOfData(facts, facts, undefined, args);
  return run.settings.isProbing ? callAgain(facts, receiver, args) : callOutOfSight(facts, receiver, args);
}

/** Whether an object that has become unknown had this method from the language. @param {object} object @param {string} key */
function isBuiltInMethod(object, key) {
  const original = isUnknown(object) && Reflect.getPrototypeOf(/** @type {object} */ (Reflect.getPrototypeOf(object)));
  return LANGUAGE_TYPES.some(
    (Type) => key in Type.prototype && (original === Type.prototype || original instanceof Type),
  );
}

/** @param {Facts} facts @param {any[]} args @param {Function} Type */
function construct(facts, args, Type) {
  const result = call(facts, undefined, args);
  if (isUnknown(Type)) {
    Object.assign(factsOf(result), { exists: true, isConstructed: true });
    return result;
  }
  // An unknown base class may call the methods that override its own.
  const instance = Object.create(Type.prototype);
  handOver(facts.name, [instance], "callback", false, facts.origin);
  return instance;
}

module.exports = { call, construct };
