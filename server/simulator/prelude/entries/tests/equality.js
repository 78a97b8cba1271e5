// The deep comparison of Jest and Vitest, and the values that match by a rule.

const run = require("../../language/run.js");
const { readingFreely } = require("../../node/deep-equal.js");

/** @typedef {import("./verdicts.js").Verdict} Verdict */
/** `subset` asks only for the second's properties. @typedef {"loose" | "strict" | "subset"} Mode */

const { getPrototypeOf, hasOwn } = Object;
const { propertyIsEnumerable, toString } = Object.prototype;
const settings = { hasCustomTesters: false };

/** @template T @param {Iterable<T>} items @param {(item: T) => Verdict} judge @returns {Verdict} */
function all(items, judge) {
  let isOpen = false;
  for (const item of items) {
    const verdict = judge(item);
    if (verdict === false) return false;
    isOpen ||= verdict === undefined;
  }
  return isOpen ? undefined : true;
}

/** @param {Verdict} verdict */
const not = (verdict) => (verdict === undefined ? undefined : !verdict);
/** @template T @param {Iterable<T>} items @param {(item: T) => Verdict} judge */
const any = (items, judge) => not(all(items, (item) => not(judge(item))));

/** @param {any} value */
const isRule = (value) => !run.isUnknown(value) && typeof value?.asymmetricMatch === "function";

/** @param {any} rule @param {unknown} value @returns {Verdict} */
function matchesRule(rule, value) {
  if (rule instanceof Rule) return rule.judge(value);
  const verdict = rule.asymmetricMatch(value);
  return run.isUnknown(verdict) ? undefined : !!verdict;
}

/** @param {any} value @param {Mode} mode */
const keysOf = (value, mode) =>
  Reflect.ownKeys(value).filter(
    (key) => propertyIsEnumerable.call(value, key) && (mode !== "loose" || value[key] !== undefined),
  );

/** Two unknown times can be known to be the same. @param {unknown} a @param {unknown} b */
function isSameInstant(a, b) {
  const instant = run.isUnknown(a) && run.isUnknown(b) ? run.unknowns.instantOf(a) : undefined;
  return instant !== undefined && instant === run.unknowns.instantOf(b);
}

/** @param {any} a @param {any} b @param {Mode} mode @param {unknown[][]} path @returns {Verdict} */
function compare(a, b, mode, path) {
  if (isRule(b) !== isRule(a)) return isRule(b) ? matchesRule(b, a) : matchesRule(a, b);
  if (Object.is(a, b) || isSameInstant(a, b)) return true;
  if (run.isUnknown(a) || run.isUnknown(b) || settings.hasCustomTesters) return undefined;
  if (typeof a !== "object" || typeof b !== "object" || !a || !b) return false;
  if (path.some(([first, second]) => first === a && second === b)) return true;
  /** @param {unknown} first @param {unknown} second */
  const inner = (first, second) => compare(first, second, mode, [...path, [a, b]]);
  const kind = toString.call(b);
  if (mode === "subset" && kind === "[object Object]")
    return all(keysOf(b, mode), (key) => key in a && inner(a[key], b[key]));
  if (toString.call(a) !== kind || Array.isArray(a) !== Array.isArray(b)) return false;
  if (mode === "strict" && !Array.isArray(a) && getPrototypeOf(a)?.constructor !== getPrototypeOf(b)?.constructor)
    return getPrototypeOf(a) && getPrototypeOf(b) ? false : undefined;
  if (a instanceof Date) return inner(run.timeOf?.(a) ?? a.getTime(), run.timeOf?.(b) ?? b.getTime());
  if ([Boolean, Number, String].some((Type) => a instanceof Type)) return Object.is(a.valueOf(), b.valueOf());
  if (a instanceof RegExp || kind === "[object URL]") return String(a) === String(b);
  const sameProperties = () => {
    const keys = new Set([...keysOf(a, mode), ...keysOf(b, mode)]);
    return all(keys, (key) => (mode === "loose" || hasOwn(a, key) === hasOwn(b, key)) && inner(a[key], b[key]));
  };
  // Which other parts of an error count depends on the runner and its version.
  if (a instanceof Error)
    return (
      inner(a.message, b.message) && ((a.name === b.name && inner(a.cause, b.cause) && sameProperties()) || undefined)
    );
  if (a instanceof Map || a instanceof Set) {
    if (run.isUnknown(a.size) || run.isUnknown(b.size)) return undefined;
    return a.size === b.size && all(a, (item) => any(b, (other) => inner(item, other)));
  }
  if (Array.isArray(a) || ArrayBuffer.isView(a)) return /** @type {any} */ (a).length === b.length && sameProperties();
  // What other built-in objects hold is not compared.
  const isOpaque = kind !== "[object Arguments]" && (kind !== "[object Object]" || Symbol.iterator in a);
  return sameProperties() && (isOpaque ? undefined : true);
}

/** @param {unknown} a @param {unknown} b @param {Mode} [mode] */
const equals = (a, b, mode = "loose") => readingFreely(() => compare(a, b, mode, []));

/** A value such as `expect.any(Number)`. */
class Rule {
  /** @param {(value: any) => Verdict} judge */
  constructor(judge) {
    this.judge = judge;
  }

  /** @param {unknown} value */
  asymmetricMatch(value) {
    return this.judge(value) ?? run.unknowns.unknownData("asymmetricMatch()");
  }
}

/** @type {Record<string, (value: any, ...args: any[]) => Verdict>} */
const RULES = {
  anything: (value) => value !== undefined && value !== null,
  any: (value, Type) =>
    Type === Object
      ? typeof value === "object"
      : value !== undefined && value !== null && Object(value) instanceof Type,
  stringContaining: (value, part) => typeof value === "string" && value.includes(part),
  stringMatching: (value, pattern) => typeof value === "string" && new RegExp(pattern).test(value),
  closeTo: (value, number, digits = 2) => value === number || Math.abs(value - number) < 10 ** -digits / 2,
  arrayOf: (value, wanted) => Array.isArray(value) && all(value, (item) => equals(item, wanted)),
  arrayContaining: (value, items) =>
    all(items, (wanted) => Array.isArray(value) && any(value, (item) => equals(item, wanted))),
  objectContaining: (value, part) =>
    all(Reflect.ownKeys(part), (key) => Object(value) === value && key in value && equals(value[key], part[key])),
};

/** @param {(value: any, ...args: any[]) => Verdict} judge @param {boolean} isNegated */
const ruleMaker =
  (judge, isNegated) =>
  (/** @type {unknown[]} */ ...args) =>
    new Rule((value) => {
      const verdict = [value, ...args].some(run.isUnknown) ? undefined : judge(value, ...args);
      return isNegated ? not(verdict) : verdict;
    });

module.exports = { RULES, all, any, equals, isSameInstant, ruleMaker, settings };
