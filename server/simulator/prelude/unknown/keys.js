// A property of a real object, read or written under an unknown key.

const run = require("../language/run.js");
const state = require("./state.js");
const { makeUnknown } = require("./changes.js");
const { classOf, isObject, isPlainData } = require("./objects.js");
const { handOver } = require("./out-of-sight.js");
const { askPair, doubt, isEqual, isOpen, likelyOf, settled } = require("./questions.js");
const { ANY_KEY, factsOf, isUnknown, unknown } = require("./value.js");

/** With more candidates than this, they are not tried one by one. */
const MOST_CANDIDATES = 8;
const { keys } = Object;

/** The key of the access that is under way. @type {unknown} */
let lastKey;

/** @param {unknown} given */
function key(given) {
  if (typeof given !== "function" || !isUnknown(given)) return given;
  const value = settled(given);
  if (!isOpen(value)) return value;
  if (run.settings.isProbing) return (factsOf(value).asKey ??= factsOf(value).name);
  state.unclaimed = lastKey = value;
  return ANY_KEY;
}

/**
 * An unknown value that may be any of `values`. Calling it may run their code, and they may be changed through it.
 * @param {string} name
 * @param {unknown[]} values
 * @param {import("./value.js").Traits} [traits]
 */
function anyOf(name, values, traits) {
  const leadsTo = values.flatMap((value) =>
    isOpen(value) ? (factsOf(value).leadsTo ?? []) : isObject(value) ? [value] : [],
  );
  const isData = values.every((value) => (isOpen(value) ? factsOf(value).isData : !isObject(value)));
  if (leadsTo.length > 0) handOver(name, leadsTo, "quiet", true);
  return unknown(name, { isData, leadsTo: leadsTo.length > 0 ? leadsTo : undefined, ...traits });
}

/**
 * Picks the entry whose key is `wanted`, with a question for each. Undefined if there are too many to ask.
 * @param {unknown} wanted
 * @param {unknown[]} candidates
 * @param {(candidate: unknown, wish: import("./value.js").Wish) => boolean} matches
 */
function choose(wanted, candidates, matches = (candidate, wish) => isEqual(wanted, candidate, wish)) {
  if (candidates.length > MOST_CANDIDATES) return undefined;
  return candidates.findIndex((candidate) => matches(candidate, { site: 0, otherwise: true }));
}

/** @param {any} owner */
function read(owner) {
  const wanted = lastKey;
  state.unclaimed = undefined;
  const name = `[${factsOf(wanted).name}]`;
  const likely = likelyOf(wanted);
  const names = isObject(owner) ? keys(owner) : [];
  const hasAccessors = names.some((each) => !("value" in (Reflect.getOwnPropertyDescriptor(owner, each) ?? {})));
  const values = hasAccessors ? [] : names.map((each) => owner[each]);
  const isTable = isPlainData(owner) && !classOf(owner);
  if (
    !isObject(owner) ||
    ArrayBuffer.isView(owner) ||
    (isTable && !hasAccessors && names.length > 0 && !values.some(isObject))
  ) {
    return unknown(name, {
      isData: true,
      likely: likely && owner[likely.value] !== undefined ? { value: owner[likely.value] } : undefined,
    });
  }
  // A key is a string, whatever the value that it is made from.
  /** @type {Parameters<typeof choose>[2]} */
  const matches = (each, wish) => {
    if (factsOf(wanted).type === "string") return isEqual(wanted, each, wish);
    if (factsOf(wanted).type === "number" || factsOf(wanted).isInteger) return isEqual(wanted, Number(each), wish);
    return /^\D/.test(`${each}`)
      ? isEqual(wanted, each, wish)
      : askPair(wanted, "==", each, (a, b) => `${a}` === b, wish);
  };
  const at = isTable ? choose(wanted, names, matches) : undefined;
  if (at !== undefined) return at < 0 ? undefined : owner[names[at]];
  if (hasAccessors) doubt("value", wanted);
  return anyOf(name, isTable ? values : [owner]);
}

/** @param {any} owner @param {unknown[]} values What is put into it. */
function write(owner, values) {
  const { name } = factsOf(lastKey);
  state.unclaimed = undefined;
  if (!isPlainData(owner)) return doubt("value", lastKey);
  forgetContents(owner, `what is stored under ${name}`, values);
}

/** Makes an object unknown, now that `values` went into it at some unknown place. @param {object} owner @param {string} name @param {unknown[]} values */
function forgetContents(owner, name, values) {
  makeUnknown(owner, name, { leadsTo: values.filter((value) => !isOpen(value)) });
  const lost = isUnknown(owner) ? factsOf(owner).lost : undefined;
  if (lost?.length) handOver(name, lost, "quiet", true);
}

Object.defineProperty(Object.prototype, ANY_KEY, {
  get() {
    return read(this);
  },
  set(value) {
    write(this, [value]);
  },
});

module.exports = {
  anyOf,
  choose,
  forgetContents,
  key,
  /** Before `delete owner[key]`. @param {any} owner @param {unknown} key */
  erase(owner, key) {
    if (key !== ANY_KEY || !isObject(owner)) return;
    state.unclaimed = undefined;
    if (isUnknown(owner)) factsOf(owner).read = undefined;
    else if (keys(owner).length > 0) write(owner, []);
  },
  /** @param {any} owner @param {import("./value.js").Facts} facts */
  readUnknown(owner, facts) {
    state.unclaimed = undefined;
    const stored = [...(facts.read?.values() ?? [])].map(({ value }) => value).filter((value) => !isOpen(value));
    const own =
      typeof owner === "object"
        ? [...keys(owner).map((each) => Reflect.getOwnPropertyDescriptor(owner, each)?.value), facts.known]
        : [];
    const leadsTo = [...(facts.lost ?? facts.leadsTo ?? []), ...stored, ...own].filter(isObject);
    const { isData, origin, members } = facts;
    return unknown(`${facts.name}[${factsOf(lastKey).name}]`, {
      isData,
      origin,
      ...members,
      leadsTo: leadsTo.length > 0 ? leadsTo : undefined,
    });
  },
  /** @param {import("./value.js").Facts} facts @param {unknown} value */
  writeUnknown(facts, value) {
    state.unclaimed = undefined;
    facts.read = undefined;
    if (isObject(value) && !isOpen(value)) facts.leadsTo = [...(facts.leadsTo ?? []), value];
  },
};
