// Values that cannot be known: they can be read, called and passed on, and cost certainty only
// once they doubt something.

const host = require("../host.js");
const run = require("../language/run.js");
const { task } = require("../language/scheduling.js");
const { NativePromise } = require("../language/promises.js");

/**
 * @typedef {object} Traits
 * @property {boolean} [isData] Data, such as a response body: nothing in it is a promise.
 * @property {boolean} [exists] It is surely an object or function, so testing it steers nothing.
 * @property {boolean} [isLikelyTruthy] Whether it is more likely truthy.
 * @property {boolean} [childGuess] The isLikelyTruthy for its properties.
 * @property {object} [known] The properties that are modelled. Accessors and methods work as usual.
 * @property {boolean} [volatile] Unknown code may change it at any time, so it forgets the numbers and strings stored in it.
 * @property {boolean} [settled] It came out of a promise, so it is not one.
 * @property {string} [text] How to show a string that is partly known.
 * @property {string[]} [types] The only strings that it can be, for the result of `typeof`.
 * @property {Leads} [leadsTo] The program's own code that a call of it, or of a member, may set off.
 * @property {object} [origin] Shared by all that comes from one module, global or argument.
 * @property {Facts} [opposite] The value that it is the negation of.
 */
/** @typedef {unknown[] | "printer" | "listener"} Leads The values that hold the code, or what any call or an event runs. */
/** @typedef {Traits & { name: string, origin: object, children?: Map<PropertyKey, unknown>, promise?: Promise<unknown> }} Facts */

/** How many items destructuring may take before the length of an unknown list matters. */
const FREE_ITEMS = 8;
const MOST_PARAMETERS = 8;
const NAME_LENGTH = 60;
const VISITING = new Set(["forEach", "map", "flatMap"]);
/** While unknown code meddles, guarded code reads this in place of `length`. */
const LENGTH = Symbol("length");
/** Guarded code reads this just before it takes the rest of an object, which then holds its source under `WHOLE`. */
const [REST, WHOLE] = [Symbol("rest"), Symbol("whole")];
/** Taken before `builtins.js` makes them give an unknown result for an unknown value. */
const [{ hasOwn }, { isArray }] = [Object, Array];

/** @type {WeakMap<any, Facts>} Keyed by each proxy, and by its target. */
const registry = new WeakMap();
const factsOf = /** @type {(value: unknown) => Facts} */ (registry.get.bind(registry));
const isUnknown = /** @type {(value: unknown) => boolean} */ (registry.has.bind(registry));
run.isUnknown = isUnknown;

const state = {
  /** Counts reads of unknown values, so that a built-in can be seen to have met one. */
  reads: 0,
  /** Set just before the program itself calls `then`. */
  isCallingThen: false,
  /** Replaces the cost of steering while a package loads. @type {(() => void) | undefined} */
  onSteer: undefined,
};

/**
 * Notes that `value` has steered the run.
 * @param {import("../host.js").AssumptionKind} kind
 * @param {unknown} value An unknown value, or a name for one.
 * @param {number} [site]
 */
function doubt(kind, value, site = 0) {
  if (state.onSteer) return state.onSteer();
  const name = typeof value === "string" ? value : factsOf(value).name;
  host.assume(kind, name.toWellFormed(), site > 0 ? site : run.cursor[0]);
}

/** @param {string} name @param {Traits} [traits] @returns {any} */
function unknown(name, traits = {}) {
  if (!run.hasUnknowns) host.needGuards();
  run.hasUnknowns = true;
  // A bound function can be called and constructed, and has no fixed properties.
  const target = function () {}.bind(undefined);
  Reflect.deleteProperty(target, "name");
  Reflect.deleteProperty(target, "length");
  const proxy = new Proxy(target, traps);
  const facts = {
    ...traits,
    origin: traits.origin ?? target,
    name: name.length > NAME_LENGTH ? `${name.slice(0, NAME_LENGTH - 1)}…` : name,
  };
  registry.set(proxy, facts).set(target, facts);
  return proxy;
}

/** The result of an operation on an unknown value. It keeps the name, which hover shows. @param {unknown} source @param {Traits} [traits] */
const derive = (source, traits) => unknown(factsOf(source).name, { isData: true, ...traits });

/** Turns an existing object into `value`, keeping its class. @param {object} object @param {object} value */
function absorb(object, value) {
  Object.setPrototypeOf(value, Object.getPrototypeOf(object));
  if (Reflect.setPrototypeOf(object, value)) registry.set(object, factsOf(value));
  else doubt("value", value);
}

/** @param {unknown} value */
const display = (value) => factsOf(value).text ?? `<${factsOf(value).name}>`;

/** @param {unknown} value @param {string} name */
function rename(value, name) {
  if (isUnknown(value)) factsOf(value).name = name;
}

const settlesAtOnce = () => host.takesOtherWay("unknownPromise");

/**
 * A promise that `value` may be. It has settled already, or settles after any delay.
 * @param {unknown} value
 * @returns {Promise<unknown>}
 */
function asPromise(value) {
  const facts = factsOf(value);
  const result = unknown(facts.name, { settled: true, isData: facts.isData, origin: facts.origin });
  return (facts.promise ??= new NativePromise((resolve) => {
    if (settlesAtOnce()) resolve(result);
    else task("unknown promise", "io", () => resolve(result));
  }));
}

/** What `await value` waits for. @param {unknown} value */
function asAwaited(value) {
  const { isData, settled } = factsOf(value);
  return isData || settled ? value : asPromise(value);
}

/** @param {unknown} value @param {"then" | "catch" | "finally"} key */
function promiseMethod(value, key) {
  const facts = factsOf(value);
  const isCall = key !== "then" || state.isCallingThen;
  state.isCallingThen = false;
  // The engine is asking whether this is a promise. If it may not be, the fastest answer is no.
  if (!isCall && (facts.isData || facts.settled || facts.exists || (!facts.promise && settlesAtOnce())))
    return undefined;
  return (/** @type {any[]} */ ...args) => Reflect.apply(asPromise(value)[key], asPromise(value), args);
}

/** @param {unknown} value */
function* items(value) {
  for (let index = 0; index < FREE_ITEMS; index++) yield /** @type {any} */ (value)[index];
  doubt("value", value);
}

/** @param {unknown} value @param {symbol} key */
function symbolProperty(value, key) {
  if (key === Symbol.iterator) return () => items(value);
  if (key === REST) Reflect.defineProperty(Object(value), WHOLE, { value, enumerable: true, configurable: true });
  if (key === Symbol.dispose || key === Symbol.asyncDispose) return () => undefined;
  if (key !== Symbol.toPrimitive) return undefined;
  return (/** @type {string} */ hint) => {
    doubt("value", value);
    return hint === "number" ? 1 : display(value);
  };
}

/** @param {unknown} value */
function disturb(value) {
  if (factsOf(value).leadsTo || run.settings.standalone) require("./held.js").disturb(value);
}

/** @param {Function} target @param {unknown[]} args */
function call(target, args) {
  const { name, isData, origin } = factsOf(target);
  disturb(target);
  if (isData) require("./handover.js").handOver(name, args);
  else require("./handover.js").callUnknown(name, args);
  const leadsTo = run.settings.standalone ? require("./held.js").remember(target, args) : undefined;
  return unknown(`${name}()`, { isData, leadsTo, origin });
}

/**
 * An array's method, most likely. A callback that can print costs certainty, and then runs for one item.
 * @param {any} list
 * @param {string} method
 * @param {any[]} args
 */
function visit(list, method, args) {
  const { name, isData } = factsOf(list);
  disturb(list);
  require("./handover.js").handOver(`${name}.${method}`, args);
  if (typeof args[0] !== "function" || !host.hasAssumed()) return unknown(`${name}.${method}()`, { isData });
  return Reflect.apply(Reflect.get(Array.prototype, method), [list[0]], args);
}

/** @type {ProxyHandler<Function>} */
const traps = {
  get(target, key, receiver) {
    const facts = factsOf(target);
    state.reads++;
    if (facts.known && key in facts.known && (hasOwn(facts.known, key) || !(key in Object.prototype))) {
      return Reflect.get(facts.known, key, receiver);
    }
    if (hasOwn(target, key)) return Reflect.get(target, key, receiver);
    if (key === LENGTH) return isArray(receiver) && isUnknown(receiver) ? derive(receiver) : receiver.length;
    // An instance of a class that extends an unknown one inherits through this proxy.
    const isInherited = !isUnknown(receiver);
    if (typeof key === "symbol") return isInherited ? undefined : symbolProperty(receiver, key);
    if (key === "then" || key === "catch" || key === "finally")
      return isInherited ? undefined : promiseMethod(receiver, key);
    if (VISITING.has(key) && !isInherited) return (/** @type {any[]} */ ...args) => visit(receiver, key, args);
    // Reading a computed signal runs its function.
    if (key === "value" && typeof facts.leadsTo === "object")
      require("./handover.js").handOver(facts.name, facts.leadsTo, "lead");
    const children = (facts.children ??= new Map());
    if (!children.has(key)) {
      const name = /^\d+$/.test(key) ? `${facts.name}[${key}]` : `${facts.name}.${key}`;
      const { isData, volatile, childGuess, leadsTo, origin } = facts;
      children.set(key, unknown(volatile ? facts.name : name, { isData, volatile, leadsTo, origin, isLikelyTruthy: childGuess }));
    }
    return children.get(key);
  },
  set(target, key, value, receiver) {
    const { known, name, volatile } = factsOf(target);
    const stored = { value, writable: true, enumerable: true, configurable: true };
    if (!isUnknown(receiver)) return Reflect.defineProperty(receiver, key, stored);
    if (run.settings.standalone) require("./held.js").noteChange(target);
    if (volatile && Object(value) !== value) return true;
    if (known && key in known && !volatile) return Reflect.set(known, key, value);
    if (String(key).startsWith("on")) require("./handover.js").handOver(`${name}.${String(key)}`, [value]);
    else require("./handover.js").noteStored(value);
    return Reflect.defineProperty(target, key, stored);
  },
  apply: (target, _receiver, args) => call(target, args),
  construct(target, args, newTarget) {
    const instance = call(target, args);
    factsOf(instance).exists = true;
    if (!isUnknown(newTarget)) require("./handover.js").handOverMethods(factsOf(target).name, newTarget.prototype);
    return isUnknown(newTarget) ? instance : Object.create(newTarget.prototype);
  },
  has(target, key) {
    const { known } = factsOf(target);
    if (!hasOwn(target, key) && !(known && key in known)) doubt("branch", target);
    return true;
  },
  ownKeys(target) {
    if (!hasOwn(target, WHOLE)) doubt("value", target);
    return Reflect.ownKeys(target);
  },
};

module.exports = {
  LENGTH,
  MOST_PARAMETERS,
  REST,
  WHOLE,
  absorb,
  asAwaited,
  asPromise,
  derive,
  display,
  factsOf,
  isUnknown,
  rename,
  state,
  doubt,
  unknown,
};
