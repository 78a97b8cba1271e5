// Looks into the program's objects without running any of its code.

const { proxyParts, targetOf } = require("../language/v8.js");
const { isPlatforms } = require("./functions.js");
const { NativeSet } = require("./native.js");
const { factsOf, isUnknown } = require("./value.js");

const { apply, getOwnPropertyDescriptor, getPrototypeOf, ownKeys } = Reflect;
const { isError } = Error;
const PLAIN = new NativeSet([Object.prototype, null, Array.prototype, Map.prototype, Set.prototype]);
const { isPrototypeOf } = Object.prototype;
const [MAP, SET] = [Map.prototype, Set.prototype];
const [{ keys: mapKeys, values: mapValues }, { values: setValues }] = [MAP, SET];

const STATEFUL = new NativeSet(
  "WeakMap WeakSet Generator URL URLSearchParams Headers FormData AbortController".split(" "),
);

/** Methods of arrays, strings, collections and dates that leave their receiver as it is. */
const READING = new NativeSet(
  `at charAt charCodeAt codePointAt concat endsWith entries every filter find findIndex findLast findLastIndex flat flatMap
  forEach get getItem getTime has hasOwnProperty includes indexOf join keys lastIndexOf localeCompare map match matchAll
  normalize padEnd padStart reduce reduceRight repeat replace replaceAll search setItem slice some split startsWith
  subarray substr substring test toFixed toISOString toJSON toLocaleDateString toLocaleString toLocaleTimeString toLowerCase
  toReversed toSorted toString toUpperCase trim trimEnd trimStart valueOf values`.split(/\s+/),
);

/** @param {unknown} value */
const isObject = (value) => (typeof value === "object" ? value !== null : typeof value === "function");

/** A data property. @param {object} owner @param {PropertyKey} key */
const peek = (owner, key) => getOwnPropertyDescriptor(owner, key)?.value;

/** The prototype of an object, if the program or a package wrote it. @param {object} value */
function classOf(value) {
  const inherited = getPrototypeOf(value);
  if (PLAIN.has(inherited) || !inherited || isUnknown(inherited) || targetOf(inherited)) return undefined;
  const Type = peek(inherited, "constructor");
  if (typeof Type !== "function") return peek(inherited, Symbol.toStringTag) ? undefined : inherited;
  return isUnknown(Type) || targetOf(Type) || isPlatforms(Type) ? undefined : inherited;
}

/** Whether it is the program's own data, and not an object of the runtime. @param {any} value */
function isPlainData(value) {
  if (typeof value !== "object" || value === null || value === globalThis) return false;
  if (isUnknown(value) || targetOf(value) || isError(value)) return false;
  if (typeof peek(value, "constructor") === "function" || peek(value, Symbol.toStringTag)) return false;
  return PLAIN.has(getPrototypeOf(value)) || classOf(value) !== undefined;
}

/** Whether it is an object of the runtime whose methods change what its other methods give. @param {any} value */
function hasInnerState(value) {
  if (typeof value !== "object" || isUnknown(value) || targetOf(value)) return false;
  const type = getPrototypeOf(value);
  if (type === RegExp.prototype) return value.global || value.sticky;
  const { holder, found } = lookUp(value, Symbol.toStringTag);
  const tag = found?.get && holder !== value && isPlatforms(found.get) ? apply(found.get, value, []) : found?.value;
  // Each generator function has a prototype of its own, which inherits the tag too.
  return type === Date.prototype || (STATEFUL.has(tag) && holder !== (tag === "Generator" ? type : value));
}

/** The keys and values of a map or set. @param {object} value @returns {unknown[]} */
function contentsOf(value) {
  try {
    if (isPrototypeOf.call(MAP, value)) return [...apply(mapKeys, value, []), ...apply(mapValues, value, [])];
    return isPrototypeOf.call(SET, value) ? [...apply(setValues, value, [])] : [];
  } catch {
    // It only inherits from one.
    return [];
  }
}

/** The values of its data properties, and its contents. @param {object} value */
const membersOf = (value) => [...ownKeys(value).map((key) => peek(value, key)), ...contentsOf(value)];

/** A generator does not say which function made it. @param {object} value */
function isGenerator(value) {
  for (let type = getPrototypeOf(value); type && !isUnknown(type) && !targetOf(type); type = getPrototypeOf(type)) {
    const tag = peek(type, Symbol.toStringTag);
    if (typeof tag === "string" && /^(Async)?Generator$|Iterator/.test(tag)) return true;
  }
  return false;
}

/**
 * Finds a property. `holder` is where the search ended: at the property, at an unknown value or at a proxy.
 * @param {object} value
 * @param {PropertyKey} key
 * @returns {{ holder?: any, found?: PropertyDescriptor }}
 */
function lookUp(value, key) {
  for (let holder = /** @type {any} */ (value); holder; holder = getPrototypeOf(holder)) {
    if (proxyParts(holder)) return { holder };
    if (typeof holder === "function" && isUnknown(holder)) {
      const { known } = factsOf(holder);
      const modelled = known && !targetOf(known) && !(key in Object.prototype) ? lookUp(known, key) : {};
      return modelled.found ? modelled : { holder };
    }
    const found = getOwnPropertyDescriptor(holder, key);
    if (found) return { holder, found };
  }
  return {};
}

/** Reads a name that may have no value yet, or runs a getter of the engine's or the prelude's. @param {() => unknown} read */
function attempt(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

module.exports = {
  READING,
  attempt,
  classOf,
  contentsOf,
  hasInnerState,
  isGenerator,
  isObject,
  isPlainData,
  lookUp,
  membersOf,
  peek,
};
