// Arrays, maps and sets that are asked about an unknown value, or that hold one.

const host = require("../../host.js");
const run = require("../../language/run.js");
const state = require("../state.js");
const { mayRefuse } = require("../failures.js");
const { anyOf, choose, forgetContents } = require("../keys.js");
const { listOf } = require("../literals.js");
const { some } = require("../native.js");
const { isObject } = require("../objects.js");
const { verdict } = require("../operators.js");
const { handOver } = require("../out-of-sight.js");
const { isEqual, isOpen, isTruthy, nameOf, settled } = require("../questions.js");
const { Reach } = require("../reach.js");
const { derive, factsOf, isUnknown, unknown } = require("../value.js");
const { firstUnknown, replace, replaceConstructor, whenUnknown } = require("./wrap.js");

const { apply, construct } = Reflect;
const { isArray } = Array;
/** Up to this many comparisons are asked one by one. */
const MOST_ASKED = 8;

/** @param {unknown[]} list */
const holdsOpen = (list) => some(list, isUnknown) && some(list, isOpen);

/** Whether any of `items` is `wanted`. @param {string} name @param {unknown[]} items @param {unknown} wanted */
function holds(name, items, wanted) {
  if (items.some((item) => item === wanted)) return true;
  const rivals = isOpen(wanted) ? items : items.filter(isOpen);
  if (rivals.length === 0) return false;
  if (rivals.length > MOST_ASKED) return unknown(name, { isData: true, type: "boolean" });
  return verdict(name, (wish) => rivals.some((item) => isEqual(wanted, item, wish)));
}

replace(Array.prototype, "includes indexOf lastIndexOf", (native, list, args) => {
  const isOpenSearch = isArray(list) && (firstUnknown(args) !== undefined || (list.length < 10_000 && holdsOpen(list)));
  if (!isOpenSearch || !host.isProgramCalling()) return apply(native, list, args);
  const [items, wanted] = [Array.from(list, settled), settled(args[0])];
  const name = `${native.name}(${nameOf(wanted)})`;
  if (args.length === 1 && native.name === "includes") return holds(name, items, wanted);
  const at = apply(native, items, [wanted]);
  const passed = native.name === "indexOf" ? items.slice(0, at < 0 ? undefined : at) : items.slice(at + 1);
  if (args.length === 1 && (passed.length === 0 || !(isOpen(wanted) || passed.some(isOpen)))) return at;
  const range = { least: at < 0 || args.length > 1 ? -1 : 0, most: items.length - 1, isInteger: true };
  return unknown(name, { isData: true, type: "number", ...(native.name === "includes" ? { type: "boolean" } : range) });
});

whenUnknown(Array.prototype, "at", (_native, list, [index]) => anyOf(`at(${nameOf(index)})`, [...list, undefined]));
whenUnknown(Array.prototype, "slice", (_native, list, args) => listOf(firstUnknown(args), [...list]));
whenUnknown(Array, "from", (_native, _receiver, args) => {
  const source = firstUnknown(args);
  const list = listOf(source, [args[0]]);
  return args[1] === undefined ? list : list.map(args[1]);
});

// These take any number of arguments, or an unknown place.
replace(Array.prototype, "push unshift splice", (native, list, args) => {
  const source = state.unclaimed ?? (native.name === "splice" ? firstUnknown(args.slice(0, 2)) : undefined);
  if (source === undefined || !isArray(list) || !host.isProgramCalling()) return apply(native, list, args);
  state.unclaimed = undefined;
  const items = [...list];
  forgetContents(list, factsOf(source).name, [...args, ...(factsOf(source).leadsTo ?? [])]);
  return native.name === "splice" ? listOf(source, items) : derive(source, { type: "number" });
});

// An unknown item may be a list of any length.
replace(Array.prototype, "concat flat flatMap", (native, receiver, args) => {
  const list = apply(native, receiver, args);
  const source = firstUnknown(args) ?? (native.name === "concat" ? undefined : firstUnknown(list));
  if (source === undefined || factsOf(source).type || !host.isProgramCalling()) return list;
  return listOf(source, native.name === "concat" ? [...list, ...args] : list);
});

replace(Array.prototype, "join", (native, list, args) => {
  const source = firstUnknown(args) ?? (list?.length < 10_000 ? firstUnknown(list) : undefined);
  return source === undefined ? apply(native, list, args) : derive(source, { type: "string" });
});

// These test what their callback returns.
replace(Array.prototype, "filter find findIndex findLast findLastIndex some every", (native, list, [test, self]) => {
  if (typeof test !== "function" || state.isLooking) return apply(native, list, [test, self]);
  const decided = (/** @type {unknown[]} */ ...args) => {
    const result = apply(test, self, args);
    return isOpen(result) ? isTruthy(result, { site: 0, otherwise: true }) : result;
  };
  return apply(native, list, [decided]);
});

// The order of unknown items is unknown.
replace(Array.prototype, "sort toSorted", (native, list, [compare]) => {
  if (!isArray(list) || list.length < 2) return apply(native, list, [compare]);
  let source = compare === undefined ? firstUnknown(list) : undefined;
  const decided = (/** @type {unknown[]} */ ...args) => {
    const order = apply(compare, undefined, args);
    return isOpen(order) ? ((source = order), 0) : order;
  };
  const sorted =
    source === undefined ? apply(native, list, [typeof compare === "function" ? decided : compare]) : [...list];
  // To a witness, any order will do.
  if (source === undefined || run.settings.isProbing) return native.name === "sort" ? list : sorted;
  if (compare && !new Reach((reach) => reach.add(compare, false)).isQuiet) handOver("sort()", [compare]);
  const result = native.name === "sort" ? list : sorted;
  forgetContents(result, factsOf(source).name, []);
  return result;
});

/** Maps and sets that have an unknown key. @type {WeakSet<object>} */
const mixed = new WeakSet();
const [isMixed, markMixed] = [mixed.has.bind(mixed), mixed.add.bind(mixed)];

/** @param {any} collection @param {unknown} key */
const isAmbiguous = (collection, key) =>
  ((typeof key === "function" && isUnknown(key)) || isMixed(collection)) && host.isProgramCalling();

for (const { prototype } of [Map, Set]) {
  const { keys, has } = prototype;
  const isMap = prototype === Map.prototype;
  /** @param {unknown} collection @returns {unknown[]} */
  const keysOf = (collection) => [...apply(keys, collection, [])];

  replace(prototype, isMap ? "has get set delete" : "has add delete", (native, collection, args) => {
    if (!isAmbiguous(collection, args[0]) || apply(has, collection, args)) return apply(native, collection, args);
    const [wanted, method] = [settled(args[0]), native.name];
    const name = `${method}(${nameOf(wanted)})`;
    if (method === "has") return holds(name, keysOf(collection), wanted);
    const rivals = keysOf(collection).filter((key) => isOpen(wanted) || isOpen(key));
    if (method === "get" && !apply(has, collection, [wanted])) {
      const values = rivals.map((key) => apply(native, collection, [key]));
      const at = values.length === 0 || values.some(isObject) ? choose(wanted, rivals) : undefined;
      return at === undefined ? anyOf(name, [...values, undefined]) : values[at];
    }
    if (rivals.length === 0 || apply(has, collection, [wanted])) {
      if (isOpen(wanted) && method !== "delete") markMixed(collection);
      return apply(native, collection, [wanted, args[1]]);
    }
    forgetContents(collection, `what ${name} left`, args);
    return method === "delete" ? unknown(name, { isData: true, type: "boolean" }) : collection;
  });
}

for (const name of ["Map", "Set"]) {
  replaceConstructor(name, (native, [items], Type) => {
    if (!isUnknown(items) || Type !== native.prototype.constructor) {
      const keys = isArray(items) ? items.map((item) => (name === "Map" && isArray(item) ? item[0] : item)) : [];
      if (!holdsOpen(keys) || !host.isProgramCalling()) return construct(native, [items], Type);
      const collection = construct(native, [items], Type);
      markMixed(collection);
      // An unknown key may be equal to another, so the size is open.
      if (keys.length > 1) forgetContents(collection, `new ${name}()`, []);
      return collection;
    }
    mayRefuse(`new ${name}() of`, [items]);
    return listOf(items, [items]);
  });
}
