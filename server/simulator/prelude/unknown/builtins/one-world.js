// In the search for starvation, one possible world is enough. So lists, maps and sets stay real whatever they are given:
// were they unknown, each lap would put new questions to them, and seem to get somewhere.

const host = require("../../host.js");
const run = require("../../language/run.js");
const state = require("../state.js");
const { key: anyKey } = require("../keys.js");
const { itemsOf } = require("../loops.js");
const { NativeMap } = require("../native.js");
const { isObject, isPlainData, peek } = require("../objects.js");
const { binary } = require("../operators.js");
const { force, isEqual, isOpen, nameOf, settled } = require("../questions.js");
const { factsOf, isUnknown } = require("../value.js");
const { replace, replaceConstructor } = require("./wrap.js");

const { apply, construct } = Reflect;
/** Up to this many keys are tried for an unknown one. */
const MOST_KEYS = 8;
const USUAL_COUNT = 2;

/** The engine's own, behind the wrappers for unknown values. @param {Function} wrapper @returns {any} */
const nativeOf = (wrapper) => run.unwrapped.get(wrapper) ?? wrapper;

/** Fixes an unknown count or index at a number that its answers allow. @param {unknown} given */
function count(given) {
  const value = settled(given);
  if (!isOpen(value)) return value;
  const facts = factsOf(value);
  const number = Math.max(facts.least ?? -Infinity, Math.min(facts.most ?? Infinity, USUAL_COUNT));
  state.answers++;
  host.depart("true", `${facts.name} === ${number}`.toWellFormed());
  return (facts.equals = { value: number }).value;
}

/** @param {unknown} list */
const items = (list) => (isUnknown(list) ? [...itemsOf(Math.max(run.cursor[0], 0), list)] : list);

/** An unknown key is a new one, or else one of the few plain keys that there are. @param {unknown} key @param {unknown[]} keys */
function keyAmong(key, keys) {
  const plain = keys.length > MOST_KEYS ? [] : keys.filter((it) => !isObject(it));
  // One choice among them all, since only the first few from one place are varied.
  const chosen = plain.length === 0 || state.isLooking ? -1 : host.ask(plain.length + 1, run.cursor[0]) - 1;
  const isIt = (/** @type {unknown} */ it, /** @type {number} */ at) =>
    isEqual(key, it, { site: 0, answer: at === chosen, otherwise: false, isFirm: true });
  const at = force(() => plain.findIndex(isIt));
  if (at < 0) return key;
  host.depart("true", `${nameOf(key)} === ${nameOf(plain[at])}`.toWellFormed());
  return plain[at];
}

/** By collection: the unknown keys that it had before a cycle began, each with what it was found to equal. @type {WeakMap<object, Map<unknown, unknown>>} */
const earlyKeys = new WeakMap();

/** The collections that a cycle has added to. What it comes to next, such as a page's cursor, is taken to be new. @type {WeakSet<object>} */
const grown = new WeakSet();

/**
 * A key may be an unknown one that a collection had before the cycle began.
 * @param {unknown} key
 * @param {object} collection
 * @param {boolean} isHoped Whether the first path finds it.
 */
function twinOf(key, collection, isHoped) {
  const early = earlyKeys.get(collection);
  if (!early || state.isLooking || (isObject(key) && !isOpen(key)) || !host.isProgramCalling()) return key;
  for (const [twin, match] of early) if (match === key) return twin;
  const free = [...early].find(([, match]) => match === undefined)?.[0];
  if (!free || !isEqual(free, key, { site: 0, answer: isHoped, otherwise: false, isFirm: true })) return key;
  early.set(free, key);
  return free;
}

/** @param {unknown} key @param {() => Iterable<unknown>} keys */
function noteLookUp(key, keys) {
  if (typeof key === "string") run.samples?.suggestWords(key, () => [...keys()].slice(0, MOST_KEYS));
}

replace(Array.prototype, "includes indexOf", (wrapper, list, args) => {
  if (run.samples && Array.isArray(list) && !isUnknown(list) && host.isProgramCalling())
    noteLookUp(args[0], () => list);
  return apply(wrapper, list, args);
});
replace(String.prototype, "startsWith endsWith includes", (wrapper, text, args) => {
  const [part] = args;
  if (run.samples && typeof text === "string" && typeof part === "string" && host.isProgramCalling()) {
    const isFound = apply(nativeOf(wrapper), text, args);
    if (!isFound) noteLookUp(text, () => [wrapper.name === "startsWith" ? `${part}2` : text + part]);
  }
  return apply(wrapper, text, args);
});
replace(Array.prototype, "slice splice at", (wrapper, list, args) =>
  apply(
    nativeOf(wrapper),
    list,
    args.map((arg, index) => (index < 2 ? count(arg) : arg)),
  ),
);
replace(Array.prototype, "concat flat flatMap", (wrapper, list, args) => apply(nativeOf(wrapper), list, args));
replace(Array, "from", (wrapper, Type, [source, ...rest]) => apply(wrapper, Type, [items(source), ...rest]));

for (const Type of [Map, Set]) {
  const { keys, has } = Type.prototype;
  const adding = Type === Map ? "set" : "add";
  replace(Type.prototype, Type === Map ? "has get set delete" : "has add delete", (wrapper, collection, args) => {
    if (state.laps > 0 && wrapper.name === adding && typeof args[0] !== "function") grown.add(collection);
    if (typeof args[0] !== "function" && !run.samples && !earlyKeys.has(collection))
      return apply(nativeOf(wrapper), collection, args);
    const holds = (/** @type {unknown} */ it) => apply(nativeOf(has), collection, [it]);
    const given = isOpen(args[0]) && !holds(args[0]) ? settled(args[0]) : args[0];
    const isNew = isOpen(given) && !holds(given) && host.isProgramCalling();
    let key = isNew && !grown.has(collection) ? keyAmong(given, [...apply(keys, collection, [])]) : given;
    const isAdding = wrapper.name === adding;
    if (run.samples && !isAdding && host.isProgramCalling()) noteLookUp(key, () => apply(keys, collection, []));
    if (isAdding && isOpen(key) && state.laps === 0)
      earlyKeys.set(collection, (earlyKeys.get(collection) ?? new NativeMap()).set(key, undefined));
    else if (earlyKeys.has(collection) && !holds(key))
      key = twinOf(key, collection, wrapper.name === "get" || !!run.samples?.scene()?.isFull);
    if (isNew) noteKey(key);
    return apply(nativeOf(wrapper), collection, [key, args[1]]);
  });
  const Native = nativeOf(Type);
  replaceConstructor(Type.name, (_, [source], Subclass) => construct(Native, [items(source)], Subclass));
}

/** @param {any} value */
const isTable = (value) => isPlainData(value) && !Array.isArray(value);

/** @param {any} table @param {unknown} key */
const isLookUp = (table, key) => (isOpen(settled(key)) || (typeof key === "string" && !!run.samples)) && isTable(table);

/** @param {unknown} value */
const isIndexed = (value) =>
  typeof value === "string" || ((Array.isArray(value) || ArrayBuffer.isView(value)) && !isUnknown(value));

/** An unknown index is that of an item, if there is one. @param {ArrayLike<unknown>} list @param {unknown} index */
function indexIn(list, index) {
  const facts = factsOf(index);
  if (facts.type === "string") return anyKey(index);
  if (list.length > 1) state.answers++;
  return facts.likely?.value ?? Math.max(0, facts.least ?? 0);
}

/** A key stays as it is, and so does all that it was read or made from. @param {unknown} key */
function noteKey(key) {
  for (let facts = /** @type {import("../value.js").Facts | undefined} */ (factsOf(key)); facts; facts = facts.owner) {
    if (!facts.isKey) facts.parts?.forEach(noteKey);
    facts.isKey = true;
  }
}

/** A key that leads to a key can be looked up again and again, so those come first. @param {any} table */
function likeliestKeys(table) {
  const keys = Object.keys(table);
  const { true: leading = [], false: others = [] } = Object.groupBy(
    keys,
    (key) => `${keys.includes(peek(table, key))}`,
  );
  return [...leading, ...others];
}

/** The key in `table[key]`. @param {any} table @param {unknown} key */
function keyIn(table, key) {
  if (typeof key === "number") return key;
  if (run.samples && isTable(table)) noteLookUp(key, () => likeliestKeys(table));
  if (typeof key === "string") return key;
  if (isOpen(settled(key)) && isIndexed(table)) return indexIn(table, key);
  const isNew = isLookUp(table, key) && !(`${anyKey(key)}` in table);
  return anyKey(isNew ? keyAmong(key, Object.keys(table)) : key);
}

replace(Object, "is", (wrapper, Type, args) =>
  args.some(isOpen) ? binary["==="](args[0], args[1]) : apply(wrapper, Type, args),
);

// A test for a key must agree with the lookup that follows it.
const { in: isIn } = binary;
binary.in = (key, table) => isIn(isLookUp(table, key) ? keyIn(table, key) : key, table);
replace(Object, "hasOwn", (wrapper, Type, [table, key]) =>
  apply(wrapper, Type, [table, isLookUp(table, key) ? keyIn(table, key) : key]),
);
replace(Object.prototype, "hasOwnProperty", (wrapper, table, [key]) =>
  apply(wrapper, table, [isLookUp(table, key) ? keyIn(table, key) : key]),
);

module.exports = { count, keyIn };
