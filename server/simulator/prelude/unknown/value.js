// An unknown value can be read, called and passed on. It keeps the answers that it has given, so
// that a path never contradicts itself.

const host = require("../host.js");
const run = require("../language/run.js");
const { NativeMap } = require("./native.js");
const state = require("./state.js");

/**
 * What is known of a value from the start.
 * @typedef {object} Traits
 * @property {boolean} [isData] It is like a response body: nothing in it is a promise, or code out of sight.
 * @property {boolean} [exists] It is surely truthy.
 * @property {boolean} [isConstructed] It came of `new`, and has not been found to lack a `then`.
 * @property {boolean} [settled] It came out of a promise, so it is not one.
 * @property {boolean} [isPlatformClass] It is not modelled, so no plain object is an instance of it.
 * @property {boolean} [isLikelyTruthy]
 * @property {Traits} [members] What is known of each of its properties.
 * @property {object} [known] The properties that are modelled. Accessors and methods work as usual.
 * @property {object} [plain] What a package finds in it while it loads, in a plain development run.
 * @property {(value: unknown, key: PropertyKey) => unknown} [coerce] What it makes of a value that is stored in it.
 * @property {(key: string, value: unknown) => void} [onStore] Told of each property that is stored in it.
 * @property {boolean} [isVolatile] It is data, but code out of sight may change it.
 * @property {string} [text] How to show a string that is partly known.
 * @property {string} [type] Its `typeof`.
 * @property {{ value: any }} [likely] Its value in the main run, for chance, the date and a status.
 * @property {number} [least] For a number.
 * @property {number} [most]
 * @property {boolean} [isInteger]
 * @property {number} [instant] For a time: how many milliseconds it lies after the unknown start of the run.
 * @property {{ from: unknown, by: number }} [offset] For a whole number: how far it lies from another unknown one.
 * @property {unknown[]} [leadsTo] The program's own values that it may be, or hold.
 * @property {(key: string) => unknown[] | undefined} [leadsFor] The same, for one of its properties.
 * @property {unknown[]} [lost] For an object that has become unknown: the real values that it no longer shows.
 * @property {unknown[]} [wraps] The callbacks that code out of sight was given when it made it.
 * @property {Origin} [origin]
 * @property {(wish: Wish) => boolean} [test] For a comparison: asks its operands.
 * @property {(wish: Wish) => unknown} [pick] For a choice between values: makes it.
 * @property {unknown} [typeOf] The value whose type it names.
 * @property {"by a literal" | "by a list"} [made] It is a new object: surely, or if its method was an array's.
 * @property {boolean} [isSampled] It follows from known values, so a witness may take one sample for it, again and again.
 * @property {string} [sample] The text to take for it, if not the usual one.
 * @property {string} [key] The property that it was read from.
 * @property {boolean} [isOptions] In the search for starvation: each of its members is an argument of its own.
 * @property {Facts} [owner] In the search for starvation: the value that it was read from.
 */
/**
 * @typedef {object} Origin Shared by all that comes from one module, global or argument.
 * @property {boolean} [isForeign]
 * @property {boolean} [isArgument]
 * @property {number} [start] Which start of the entry an argument was given to.
 * @property {boolean} [isObserved] In the search for starvation: an observer watches it.
 * @property {boolean} [settles] In that search: it was given a way to settle a promise, and may change as it does so.
 * @property {number} [enteredAt] In that search: the last epoch in which its code ran.
 * @property {boolean} [wasReal]
 * @property {(name: string) => void} [onEnter]
 */
/** @typedef {{ site: number, answer?: boolean, otherwise: boolean, isFirm?: boolean, isOfTwo?: boolean, isYesNotable?: boolean, name?: string }} Wish Which answer the main run should get, and what to call the question. */
/**
 * @typedef {object} Answers
 * @property {boolean} [isTruthy]
 * @property {boolean} [isMissing]
 * @property {{ value: unknown }} [equals]
 * @property {Map<unknown, Record<string, boolean>>} [compared] By the other operand, then by operator.
 * @property {string} [asKey] The name that it stands for as a key, where one possible world is enough.
 * @property {Record<string, unknown>} [classes] Whether it is an instance of each, where one possible world is enough.
 * @property {unknown} [typeName]
 * @property {Promise<unknown>} [promise]
 * @property {number} [changes] How often it has been set, as a date can be. What it was compared with before no longer holds.
 * @property {boolean} [wasCalled]
 * @property {Array<{ parts: unknown[], value: unknown }>} [results] See `results.js`.
 * @property {unknown[]} [parts] What it was worked out from, if it is one of those results.
 * @property {number} [givenAt] In the search for starvation: the last epoch in which code out of sight was given it.
 * @property {boolean} [isThenable] In the search for starvation: the program has called its `then` or `catch`.
 * @property {string} [asyncMethod] In the search for starvation: the last of its methods whose result was waited for.
 * @property {boolean} [isNumeric] In the search for starvation: arithmetic was done with it.
 * @property {number} [cutAt] In the search for starvation: the epoch in which a part of it was last taken anew.
 * @property {boolean} [isKey] In the search for starvation: a map or a set was given it as a key, or a member of it.
 */
/** @typedef {{ value: unknown, epoch: number, strayCalls?: number }} Member */
/** @typedef {Traits & Answers & { name: string, origin: Origin, read?: Map<PropertyKey, Member> }} Facts */

/** How many items destructuring may take before the length of an unknown list matters. */
const FREE_ITEMS = 8;
/** A witness knows a question again by its name, so it keeps more. */
const [NAME_LENGTH, PROBED_NAME_LENGTH] = [60, 200];
/** Guarded code reads this in place of `length` once an array has become unknown, since its own cannot. */
const LENGTH = Symbol("length");
/** Guarded code reads this in place of an unknown key. */
const ANY_KEY = Symbol("any key");
/** Guarded code reads this just before it takes the rest of an object, which then holds its source under `WHOLE`. */
const [REST, WHOLE] = [Symbol("rest"), Symbol("whole")];
const OF_COUNT = { isData: true, least: 0, isInteger: true };
/** Taken before `builtins/` wraps them. */
const [{ assign, hasOwn }, { isArray }] = [Object, Array];
const { deleteProperty, defineProperty } = Reflect;
const { bind } = Function.prototype;
const NativeProxy = require("../language/v8.js").NativeProxy;

/** @type {WeakMap<any, Facts>} Keyed by each proxy, by its target, and by each object that has become unknown. */
const registry = new WeakMap();
const factsOf = /** @type {(value: unknown) => Facts} */ (registry.get.bind(registry));
const isUnknown = /** @type {(value: unknown) => boolean} */ (registry.has.bind(registry));
const register = registry.set.bind(registry);
run.isUnknown = isUnknown;

function nothing() {}
const bound = Function.prototype.call.bind(bind, nothing);

/** A bound function can be called and constructed, and has no fixed properties. */
function newTarget() {
  const target = bound();
  delete target.length;
  delete target.name;
  return target;
}

/** @param {string} name @param {Traits} [traits] @returns {any} */
const unknown = (name, traits) => unknownOf(name, { ...traits });

/** The same, for traits that nothing else holds: to copy them takes as long as all the rest. @param {string} name @param {Traits} traits @returns {any} */
function unknownOf(name, traits) {
  if (!run.hasUnknowns) {
    host.needGuards();
    host.noteUnknowns();
    run.hasUnknowns = true;
  }
  const target = newTarget();
  const proxy = new NativeProxy(target, traps);
  const facts = /** @type {Facts} */ (traits);
  facts.origin ??= {};
  const most = run.settings.isProbing ? PROBED_NAME_LENGTH : NAME_LENGTH;
  facts.name = name.length > most ? `${name.slice(0, most - 1)}…` : name;
  register(proxy, facts);
  register(target, facts);
  return proxy;
}

/** The result of an operation on an unknown value. @param {unknown} source @param {Traits} [traits] */
const derive = (source, traits) => unknown(factsOf(source).name, { isData: true, ...traits });

/** Turns an existing object into `value`, keeping its class. Returns whether it could. @param {object} object @param {object} value */
function become(object, value) {
  Reflect.setPrototypeOf(value, Reflect.getPrototypeOf(object));
  if (!Reflect.setPrototypeOf(object, value)) return false;
  register(object, factsOf(value));
  return true;
}

/** Makes a proxy count as the unknown value behind it. @param {object} proxy @param {unknown} value */
const alias = (proxy, value) => void register(proxy, factsOf(value));

/** @param {unknown} value */
const display = (value) => factsOf(value).text ?? `<${factsOf(value).name}>`;

/** @param {unknown} value @param {string} name */
function rename(value, name) {
  if (isUnknown(value)) factsOf(value).name = name;
}

/** @param {unknown} value */
function* items(value) {
  for (let index = 0; index < FREE_ITEMS; index++) yield /** @type {any} */ (value)[index];
  questions.doubt("value", value);
}

/** @param {unknown} value @param {symbol} key */
function symbolProperty(value, key) {
  if (key === Symbol.iterator) return () => (failures.mayRefuse("iterating", [value]), items(value));
  if (key === REST) defineProperty(Object(value), WHOLE, { value, enumerable: true, configurable: true });
  if (key === Symbol.dispose || key === Symbol.asyncDispose) return () => undefined;
  if (key !== Symbol.toPrimitive) return undefined;
  return (/** @type {string} */ hint) => {
    const { likely, equals } = factsOf(value);
    if (equals && Object(equals.value) !== equals.value) return equals.value;
    questions.doubt(likely ? "chance" : "value", value);
    return likely ? likely.value : hint === "number" ? 1 : display(value);
  };
}

/** @param {Facts} facts @param {string} key */
function createMember(facts, key) {
  const { isData, isVolatile, origin, likely } = facts;
  if (facts.isOptions) return unknownOf(key, { origin: { isArgument: true, start: origin.start } });
  const isIndex = key[0] >= "0" && key[0] <= "9";
  const leadsTo = facts.leadsFor?.(key) ?? facts.leadsTo;
  /** @type {Traits} */
  const traits = { isData, isVolatile, origin, leadsTo, key };
  if (facts.members) assign(traits, facts.members);
  if (run.settings.isProbing) traits.owner = facts;
  if (key === "length" || (key === "size" && facts.lost)) assign(traits, OF_COUNT);
  const value = likely?.value?.[key];
  if (value !== undefined) traits.likely = { value };
  return unknownOf(isIndex ? `${facts.name}[${key}]` : `${facts.name}.${key}`, traits);
}

/** What was read or stored holds until code out of sight may have changed it. @param {Facts} facts @param {Member} member */
function isCurrent(facts, { value, epoch }) {
  if (epoch === state.epoch || (facts.isData && !facts.isVolatile)) return true;
  return isUnknown(value) ? factsOf(value).wasCalled === true : typeof value === "function";
}

/** In the search for starvation: whether all that has happened since are calls which had nothing to do with an argument. @param {Facts} facts @param {Omit<Member, "value">} member */
function isUntouched(facts, { epoch, strayCalls = NaN }) {
  const { isArgument, enteredAt = 0 } = facts.origin;
  if (!isArgument || enteredAt > epoch || state.epoch - epoch !== state.strayCalls - strayCalls) return false;
  for (let it = /** @type {Facts | undefined} */ (facts); it; it = it.owner)
    if ((it.givenAt ?? 0) > epoch) return false;
  return true;
}

/** @param {Facts} facts @param {string} key */
function member(facts, key) {
  const read = (facts.read ??= new NativeMap());
  const last = read.get(key);
  // To a witness, a list keeps its length until it is used in a call that may change it (`calls.js`).
  if (last && (isCurrent(facts, last) || (key === "length" && run.settings.isProbing))) return last.value;
  if (last && isUntouched(facts, last)) return last.value;
  // A signal that has fired stays so.
  if (last && key === "aborted" && run.settings.isProbing && factsOf(last.value)?.isTruthy) return last.value;
  // A key that changed while it was in use would strand its entry, as in a lock that is never released.
  if (last && factsOf(last.value)?.isKey) {
    state.answers++;
    last.epoch = state.epoch;
    return last.value;
  }
  const value = createMember(facts, key);
  if (last && Object(last.value) === last.value && !isUnknown(last.value)) factsOf(value).leadsTo = [last.value];
  read.set(key, { value, epoch: state.epoch, strayCalls: state.strayCalls });
  return value;
}

/** @param {Facts} facts */
const mayBeMissing = (facts) => !facts.exists && !facts.isTruthy && facts.isMissing !== false && !facts.type;

/** @type {ProxyHandler<Function>} */
const traps = {
  get(target, key, receiver) {
    const facts = factsOf(target);
    if (!facts.known && typeof key === "string") run.asElement?.(receiver, key);
    const { known } = facts;
    if (run.giveUpPackage && facts.plain && key in facts.plain) return Reflect.get(facts.plain, key);
    state.reads++;
    if (known && key in known && (hasOwn(known, key) || !(key in Object.prototype))) {
      return Reflect.get(known, key, receiver);
    }
    if (hasOwn(target, key)) return Reflect.get(target, key, receiver);
    // An instance of a class that extends an unknown one inherits through this proxy.
    const isInherited = !isUnknown(receiver);
    if (key === LENGTH) return isArray(receiver) && !isInherited ? member(facts, "length") : receiver.length;
    if (key === ANY_KEY) return require("./keys.js").readUnknown(receiver, facts);
    if (typeof key === "symbol") return isInherited ? undefined : symbolProperty(receiver, key);
    if (key === "then" || key === "catch" || key === "finally") {
      return isInherited ? undefined : promises.promiseMethod(receiver, key);
    }
    // The engine only asks whether there is one, which is no read that could throw.
    if (key === "toJSON" && state.isStringifying && facts.isData && !facts.leadsTo) return () => receiver;
    if (mayBeMissing(facts)) failures.mayLackMember(facts, key);
    if (run.settings.isProbing && mayBeMissing(facts) && key in String.prototype) failures.mayAlwaysLack(facts, key);
    // To a witness, what has members is an object.
    if (run.settings.isProbing && key !== "length" && !facts.type && !(key in String.prototype))
      facts.isTruthy ??= true;
    if (facts.origin.settles) state.answers++;
    outOfSight.noteUse(facts);
    return member(facts, key);
  },
  set(target, key, given, receiver) {
    const facts = factsOf(target);
    const stored = { value: given, writable: true, enumerable: true, configurable: true };
    if (!isUnknown(receiver)) return defineProperty(receiver, key, stored);
    if (!facts.known && typeof key === "string") run.asElement?.(receiver, key);
    if (facts.known && key in facts.known && !(key in Object.prototype))
      return Reflect.set(facts.known, key, given, facts.isVolatile ? receiver : facts.known);
    if (mayBeMissing(facts)) failures.mayLackMember(facts, String(key));
    if (run.settings.isProbing && !facts.type) facts.isTruthy ??= true;
    if (typeof key === "string") facts.onStore?.(key, given);
    const value = facts.coerce ? facts.coerce(given, key) : given;
    state.inertProgress += (state.lastWritten === given ? 2 : 0) + (state.lastArgument === given ? 1 : 0);
    state.lastWritten = state.lastArgument = state;
    outOfSight.store(facts, value);
    if (key === ANY_KEY) require("./keys.js").writeUnknown(facts, value);
    else if (typeof key === "symbol") defineProperty(target, key, stored);
    else (facts.read ??= new NativeMap()).set(key, { value, epoch: state.epoch, strayCalls: state.strayCalls });
    return true;
  },
  deleteProperty(target, key) {
    if (run.settings.isProbing) state.epoch++;
    factsOf(target).read?.set(key, { value: undefined, epoch: state.epoch });
    return deleteProperty(target, key);
  },
  apply: (target, receiver, args) => calls.call(factsOf(target), receiver, args),
  construct: (target, args, Type) => calls.construct(factsOf(target), args, Type),
  has(target, key) {
    const { known } = factsOf(target);
    if (!hasOwn(target, key) && !(known && key in known)) questions.doubt("value", target);
    return true;
  },
  ownKeys(target) {
    if (!hasOwn(target, WHOLE)) questions.doubt("value", target);
    return Reflect.ownKeys(target);
  },
};

/** A real value for an unknown one that is computed with, if this path takes samples. @param {unknown} value @param {boolean} asText */
function sampled(value, asText) {
  const isOpen = run.settings.isProbing && typeof value === "function" && isUnknown(value);
  return isOpen ? require("./samples.js").operand(value, asText) : value;
}

module.exports = {
  ANY_KEY,
  LENGTH,
  REST,
  WHOLE,
  alias,
  become,
  derive,
  display,
  factsOf,
  isUnknown,
  isUntouched,
  rename,
  sampled,
  unknown,
  unknownOf,
};

// These need the exports above.
const questions = require("./questions.js");
const failures = require("./failures.js");
const promises = require("./promises.js");
const outOfSight = require("./out-of-sight.js");
const calls = require("./calls.js");
