// Strings, lists and records that are built from unknown parts (`syntax/rewrite/guards.rs`).

const run = require("../language/run.js");
const state = require("./state.js");
const { mayRefuse } = require("./failures.js");
const { anyOf } = require("./keys.js");
const { isObject } = require("./objects.js");
const { isOpen, settled } = require("./questions.js");
const { sameText } = require("./results.js");
const { REST, WHOLE, become, derive, display, factsOf, isUnknown, sampled, unknown } = require("./value.js");

/** Stands for an unknown part until the whole is built. */
const HOLE = "\u{f8ff}unknown\u{f8ff}";
/** @template T @param {T} value */
function asNew(value) {
  if (isUnknown(value)) factsOf(value).made = "by a literal";
  return value;
}

/** How many arguments stand for a spread of unknown length. */
const SPREAD_ITEMS = 1;
const { keys, hasOwn } = Object;

/** The unknown part that was last left as a hole. @type {unknown} */
let missing;
/** In the search for starvation: the unknown parts of the template that is being made. @type {unknown[]} */
const holes = [];

/** An object that has become unknown still has its members that hold code. @param {any} value */
const leftIn = (value) => (typeof value === "object" ? (factsOf(value).lost ?? []) : (factsOf(value).leadsTo ?? []));

/** @param {Record<string, unknown>} record */
function completeRecord(record) {
  const names = keys(record);
  const source = record[HOLE];
  const { name, isData, origin } = factsOf(source);
  // Earlier properties may have been overwritten.
  const earlier = new Map(names.slice(0, names.indexOf(HOLE)).map((key) => [key, record[key]]));
  for (const key of [...earlier.keys(), HOLE]) delete record[key];
  const own =
    typeof source === "object"
      ? keys(Object(source)).map((key) => Reflect.getOwnPropertyDescriptor(Object(source), key)?.value)
      : [];
  const { leadsTo } = factsOf(anyOf(name, [...earlier.values(), ...leftIn(source), ...own]));
  const members = isData && !leadsTo && !factsOf(source).members ? undefined : { isData: false, origin };
  /** @param {string} key */
  const leadsFor = (key) =>
    earlier.has(key) && own.length + leftIn(source).length === 0 ? [earlier.get(key)].filter(isObject) : leadsTo;
  return derive(source, { known: record, exists: true, members, leadsFor, lost: leadsTo });
}

module.exports = {
  restKey: REST,
  /** @param {any} rest What `...` left in an object pattern. */
  rest(rest) {
    const whole = Reflect.getOwnPropertyDescriptor(rest, WHOLE)?.value;
    if (whole === undefined) return;
    for (const holder of [rest, whole]) delete holder[WHOLE];
    const { isData, origin, leadsTo } = factsOf(whole);
    become(rest, derive(whole, { exists: true, isData, origin, leadsTo }));
  },
  /** @param {unknown} given */
  textPart(given) {
    const value =
      typeof given === "object" && given && run.timeOf?.(given)
        ? derive(run.timeOf(given), { text: "<a date>" })
        : sampled(settled(given), true);
    if (!isUnknown(value)) return value;
    const { likely } = factsOf((missing = value));
    if (run.settings.isProbing) holes[holes.length] = value;
    return `${HOLE}${likely && !isObject(likely.value) ? likely.value : display(value)}${HOLE}`;
  },
  /** A string whose member is read next. @param {string} key @param {unknown} text */
  withMember: (key, text) =>
    typeof text === "string" && run.hasRunOutOfSight && !(key in String.prototype)
      ? unknown("a string", { isData: true, exists: true, text })
      : text,
  /** @param {string} text */
  text(text) {
    if (missing === undefined || !text.includes(HOLE)) return text;
    const parts = text.split(HOLE);
    const exists = parts.some((part, index) => index % 2 === 0 && part !== "");
    const made = [...holes, text];
    holes.length = 0;
    return sameText(made, () => derive(missing, { text: parts.join(""), type: "string", exists }));
  },
  /** @param {unknown} value */
  listPart(value) {
    if (!isUnknown(value)) return value;
    if (run.settings.isProbing) return require("./loops.js").itemsOf(0, value);
    mayRefuse("spreading", [value]);
    return [HOLE, (missing = value)];
  },
  /** What an array pattern takes apart, if `count` items come before its rest. @param {number} count @param {any} value */
  listSource(count, value) {
    if (!isUnknown(value)) return value;
    return [...Array.from({ length: count }, (_, index) => value[index]), HOLE, (missing = value)];
  },
  /** @param {unknown[]} list */
  list(list) {
    const at = missing === undefined ? -1 : list.findIndex((item) => item === HOLE);
    if (at < 0) return list;
    const whole = listOf(list[at + 1], list);
    const least = list.length - 2 * list.filter((item) => item === HOLE).length;
    if (least > 0) factsOf(whole.length).least = least;
    return asNew(whole);
  },
  listOf,
  /** @param {unknown} value */
  recordPart: (value) => (isUnknown(value) ? { [HOLE]: (missing = value) } : value),
  /** @param {Record<string, unknown>} record */
  record: (record) => (missing !== undefined && hasOwn(record, HOLE) ? asNew(completeRecord(record)) : record),
  /** Whoever is called must be able to take any number of arguments, or a gap follows. @param {any} value */
  argumentsPart(value) {
    if (!isUnknown(value)) return value;
    if (run.settings.isProbing) return [...require("./loops.js").itemsOf(0, value)];
    const items = Array.from({ length: SPREAD_ITEMS }, (_, index) => value[index]);
    state.unclaimed = value;
    return (state.spread = items);
  },
};

/** A list of unknown length. @param {unknown} source @param {unknown[]} items Its items, or lists of them. */
function listOf(source, items) {
  const parts = items.flatMap((item) =>
    isUnknown(item) && !isOpen(item) ? [...leftIn(item), derive(item, { isData: false })] : [item],
  );
  const { isData, leadsTo } = factsOf(anyOf(factsOf(source).name, parts));
  return derive(source, {
    exists: true,
    leadsTo,
    members: isData ? undefined : { isData: false, origin: factsOf(source).origin },
  });
}
