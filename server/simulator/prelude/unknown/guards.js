// What guarded code calls in place of operators and conditions (`syntax/rewrite/guards.rs`).

const run = require("../language/run.js");
const { LENGTH, REST, WHOLE, absorb, asPromise, derive, factsOf, isUnknown, state, doubt } = require("./value.js");
const { binary, unary } = require("./operators.js");
const { decide } = require("./decide.js");
require("./builtins.js");

/** Stands for an unknown part of a string, list or record until the whole is built. */
const HOLE = "\u{f8ff}unknown\u{f8ff}";

/** @type {unknown} */
let held;
/** The unknown part that was last left as a hole. @type {unknown} */
let missing;
/** The unknown subject of a `switch`, which its first case is to match. @type {unknown} */
let sought;

/** @param {boolean} preferred @param {number} patience @returns {(site: number, value: unknown) => unknown} */
const condition = (preferred, patience) => (site, value) => {
  if (typeof value !== "function" || !isUnknown(value)) return value;
  return decide(site, value, preferred, patience) ? value : undefined;
};

/** A condition, and its forms for where one way holds a console call. @param {boolean} preferred @param {number} patience */
const branch = (preferred, patience) =>
  Object.assign(condition(preferred, patience), {
    thenPrints: condition(run.settings.seeksLogs || preferred, patience),
    elsePrints: condition(!run.settings.seeksLogs && preferred, patience),
  });

/** @param {number} site @param {any} value */
function each(site, value) {
  if (!isUnknown(value)) return value;
  doubt("branch", value, site);
  return [value[0]];
}

/** @param {Record<string, unknown>} record */
function completeRecord(record) {
  const keys = Object.keys(record);
  const source = record[HOLE];
  // Earlier properties may have been overwritten.
  const earlier = keys.slice(0, keys.indexOf(HOLE));
  if (earlier.some((key) => typeof record[key] === "function" && !isUnknown(record[key]))) doubt("value", source);
  for (const key of [...earlier, HOLE]) if (key === HOLE || typeof record[key] !== "function") delete record[key];
  return derive(source, { known: record, exists: true, isData: factsOf(source).isData });
}

const guards = {
  binary,
  unary,
  test: branch(true, 8),
  bail: branch(false, 8),
  repeat: condition(true, 1),
  stop: branch(false, 1),
  each,
  /** @param {number} site @param {any} value */
  stream: (site, value) => (isUnknown(value) ? each(site, value).map(asPromise) : value),
  /** @param {number} site @param {unknown} value */
  select(site, value) {
    if (isUnknown(value)) doubt("branch", value, site);
    return value;
  },
  /** For a `switch` that shows nothing unless a case matches. @param {number} site @param {unknown} value */
  seek(site, value) {
    const matches = isUnknown(value) && decide(site, derive(value, { isLikelyTruthy: factsOf(value).isLikelyTruthy }), true, 8);
    return (sought = matches ? value : undefined) ?? value;
  },
  /** @param {unknown} value */
  firstCase: (value) => sought ?? value,
  restKey: REST,
  /** @param {any} rest What `...` left in an object pattern. */
  rest(rest) {
    const whole = Reflect.getOwnPropertyDescriptor(rest, WHOLE)?.value;
    if (whole === undefined) return;
    for (const holder of [rest, whole]) delete holder[WHOLE];
    absorb(rest, derive(whole, { exists: true, isData: factsOf(whole).isData }));
  },
  /** @param {number} site @param {unknown} value */
  present(site, value) {
    if (isUnknown(value) && !factsOf(value).exists) doubt("branch", value, site);
    return value;
  },
  lengthKey: run.settings.meddles ? LENGTH : "length",
  meddling: run.settings.meddles && require("./meddling.js").declarations,
  /** Tests a value whose branches do nothing. If it is unknown, so is the result, which `held` gives. @param {unknown} value */
  holds(value) {
    const isOpen = typeof value === "function" && isUnknown(value) && !factsOf(value).exists;
    held = isOpen ? derive(value, { isLikelyTruthy: factsOf(value).isLikelyTruthy, isData: factsOf(value).isData }) : value;
    return !isOpen && value;
  },
  held: () => held,
  /** @param {any} owner @param {PropertyKey} key */
  place: (owner, key) => ({ owner, key, old: owner[key] }),
  /** @param {{ owner: any, key: PropertyKey, old: unknown }} place @param {string} operator @param {unknown} operand */
  update({ owner, key, old }, operator, operand) {
    const value = binary[operator](old, operand);
    Reflect.set(Object(owner), key, value);
    return value;
  },
  thenKey() {
    state.isCallingThen = true;
    return "then";
  },
  /** @param {unknown} value */
  textPart: (value) => (isUnknown(value) ? `${HOLE}${factsOf((missing = value)).name}${HOLE}` : value),
  /** @param {string} text */
  text(text) {
    if (missing === undefined || !text.includes(HOLE)) return text;
    const shown = text
      .split(HOLE)
      .map((part, index) => (index % 2 === 1 ? `<${part}>` : part))
      .join("");
    return derive(missing, { text: shown });
  },
  /** @param {unknown} value */
  listPart: (value) => (isUnknown(value) ? [HOLE, (missing = value)] : value),
  /** What an array pattern takes apart, if `count` items come before its rest. @param {number} count @param {any} value */
  listSource(count, value) {
    if (!isUnknown(value)) return value;
    return [...Array.from({ length: count }, (_, index) => value[index]), HOLE, (missing = value)];
  },
  /** @param {unknown[]} list */
  list(list) {
    const at = missing === undefined ? -1 : list.findIndex((item) => item === HOLE);
    if (at < 0) return list;
    if (list.some((item) => typeof item === "function" && !isUnknown(item))) doubt("value", list[at + 1]);
    return derive(list[at + 1], { exists: true });
  },
  /** @param {unknown} value */
  recordPart: (value) => (isUnknown(value) ? { [HOLE]: (missing = value) } : value),
  /** @param {Record<string, unknown>} record */
  record: (record) => (missing !== undefined && Object.hasOwn(record, HOLE) ? completeRecord(record) : record),
};

module.exports = {
  /** @param {<T>(site: number, value: T) => T} at */
  wrap: (at) => ({
    ...guards,
    /** @template T @param {number} site @param {T} value */
    at(site, value) {
      state.isCallingThen = false;
      return at(site, value);
    },
  }),
};
