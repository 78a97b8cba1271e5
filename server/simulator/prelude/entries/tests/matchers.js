// The matchers that Jest and Vitest share. Each gives a verdict.

const run = require("../../language/run.js");
const { any, equals } = require("./equality.js");
const { catching, isPositive, isRelated, isSame, isTruthy } = require("./verdicts.js");

/** @typedef {import("./verdicts.js").Verdict} Verdict */
/** @typedef {(actual: any, ...args: any[]) => Verdict} Matcher */

/** Makes a matcher give no verdict on unknown values. @param {Matcher} matcher @returns {Matcher} */
const ofKnown =
  (matcher) =>
  (...values) =>
    values.some(run.isUnknown) ? undefined : matcher(...values);

/** @param {(state: any, ...args: any[]) => Verdict} matcher @returns {Matcher} */
const ofMock =
  (matcher) =>
  (mock, ...args) => {
    if (run.isUnknown(mock)) return undefined;
    if (!mock?._isMockFunction) throw new TypeError("The received value must be a mock or spy function");
    const state = mock.mock;
    return [state, state.calls, state.results].some(run.isUnknown) ? undefined : matcher(state, ...args);
  };

/** @param {unknown} text @param {any} wanted */
function hasText(text, wanted) {
  if (run.isUnknown(text) || run.isUnknown(wanted)) return undefined;
  if (typeof text !== "string") return false;
  return typeof wanted === "string" ? text.includes(wanted) : new RegExp(wanted).test(text);
}

/** @param {any} error @param {any} wanted @returns {Verdict} */
function isLike(error, wanted) {
  if (wanted === undefined) return true;
  if (run.isUnknown(error) || run.isUnknown(wanted)) return undefined;
  if (typeof wanted === "function") return error instanceof wanted;
  const message = typeof error === "string" ? error : error?.message;
  const isText = typeof wanted === "string" || wanted instanceof RegExp;
  if (!isText && wanted instanceof Error && run.settings.runner === "jest") return equals(message, wanted.message);
  const verdict = isText ? hasText(message, wanted) : equals(error, wanted);
  // The engine and the models word their errors in their own way.
  const isOurs =
    [TypeError, RangeError, SyntaxError].some((Type) => error instanceof Type) ||
    error?.code ||
    /^(Assertion|Abort)Error$/.test(error?.name);
  return verdict === false && isOurs ? undefined : verdict;
}

/** @param {any} action @param {unknown} wanted @returns {Verdict} */
function toThrow(action, wanted) {
  if (typeof action !== "function") throw new TypeError("The received value must be a function");
  const { hasThrown, error } = catching(action);
  if (hasThrown) return isLike(error, wanted);
  // A built-in might have refused an unknown value.
  return run.hasUnknowns && isPositive() ? undefined : false;
}

/** @param {any} object @param {string | unknown[]} path @param {unknown[]} wanted @returns {Verdict} */
function toHaveProperty(object, path, ...wanted) {
  const isOneKey = typeof path === "string" && path in Object(object);
  let value = object;
  for (const key of Array.isArray(path) ? path : isOneKey ? [path] : (path.match(/[^.[\]]+/g) ?? [])) {
    if (run.isUnknown(value) || run.isUnknown(key)) return undefined;
    if (value === undefined || value === null || !(/** @type {string} */ (key) in Object(value))) return false;
    value = value[/** @type {string} */ (key)];
  }
  return wanted.length === 0 || equals(value, wanted[0]);
}

/** @type {Record<string, Matcher>} */
const MATCHERS = {
  toBe(a, b) {
    // Vitest compares their contents too, for its message.
    if (run.settings.runner === "vitest" && typeof a === "object") equals(a, b);
    return isSame(a, b);
  },
  toEqual: (a, b) => equals(a, b),
  toStrictEqual: (a, b) => equals(a, b, "strict"),
  toMatchObject: (a, b) => equals(a, b, "subset"),
  toBeTruthy: isTruthy,
  toBeFalsy: (value) => (run.isUnknown(value) ? undefined : !value),
  toBeNull: (value) => isSame(value, null),
  toBeUndefined: (value) => isSame(value, undefined),
  toBeDefined: (value) =>
    run.isUnknown(value) && typeof value === "function" ? isDefined(value) : value !== undefined,
  toBeNullable: ofKnown((value) => value === undefined || value === null),
  toBeNaN: ofKnown((value) => Number.isNaN(value)),
  toBeGreaterThan: (a, b) => isRelated(a, ">", b),
  toBeGreaterThanOrEqual: (a, b) => isRelated(a, ">=", b),
  toBeLessThan: (a, b) => isRelated(a, "<", b),
  toBeLessThanOrEqual: (a, b) => isRelated(a, "<=", b),
  toBeCloseTo: ofKnown((a, b, digits = 2) => a === b || Math.abs(a - b) < 10 ** -digits / 2),
  toBeInstanceOf: ofKnown((value, Type) => value instanceof Type),
  toBeTypeOf: ofKnown((value, name) => typeof value === name),
  toBeOneOf: ofKnown((value, items) => any(items, (item) => equals(value, item))),
  toSatisfy: (value, predicate) => isTruthy(predicate(value)),
  toHaveLength: ofKnown((value, length) => isSame(value.length ?? value.size, length)),
  toHaveProperty: (object, path, ...wanted) => ofKnown(() => toHaveProperty(object, path, ...wanted))(object, path),
  toMatch: hasText,
  toContain: ofKnown((items, wanted) =>
    typeof items === "string"
      ? items.includes(wanted)
      : any(items, (item) => (run.isUnknown(item) ? undefined : item === wanted)),
  ),
  toContainEqual: (items, wanted) => (run.isUnknown(items) ? undefined : any(items, (item) => equals(item, wanted))),
  toThrow,
  toThrowError: toThrow,
  toHaveBeenCalled: ofMock(({ calls }) => calls.length > 0),
  toHaveBeenCalledOnce: ofMock(({ calls }) => calls.length === 1),
  toHaveBeenCalledTimes: ofMock(({ calls }, count) => isSame(calls.length, count)),
  toHaveBeenCalledWith: ofMock(({ calls }, ...args) => any(calls, (given) => equals(given, args))),
  toHaveBeenCalledExactlyOnceWith: ofMock(({ calls }, ...args) => equals(calls, [args])),
  toHaveBeenLastCalledWith: ofMock(({ calls }, ...args) => equals(calls.at(-1), args)),
  toHaveBeenNthCalledWith: ofMock(({ calls }, nth, ...args) =>
    run.isUnknown(nth) ? undefined : equals(calls[nth - 1], args),
  ),
};

/** @param {unknown} value An unknown value. */
const isDefined = (value) => require("../../unknown/value.js").factsOf(value).exists || undefined;

for (const [verb, list, type] of [
  ["Returned", "results", "return"],
  ["Resolved", "settledResults", "fulfilled"],
]) {
  /** @param {any} result @param {unknown} value */
  const gave = (result, value) => result?.type === type && equals(result.value, value);
  /** @param {any} state */
  const countOf = (state) => state[list].filter((/** @type {any} */ result) => result.type === type).length;
  MATCHERS[`toHave${verb}`] = ofMock((state) => countOf(state) > 0);
  MATCHERS[`toHave${verb}Times`] = ofMock((state, count) => isSame(countOf(state), count));
  MATCHERS[`toHave${verb}With`] = ofMock((state, value) => any(state[list], (result) => gave(result, value)));
  MATCHERS[`toHaveLast${verb}With`] = ofMock((state, value) => gave(state[list].at(-1), value));
  MATCHERS[`toHaveNth${verb}With`] = ofMock((state, nth, value) => gave(state[list][nth - 1], value));
}
for (const end of ["", "Times", "With"]) {
  MATCHERS[`toBeCalled${end}`] = MATCHERS[`toHaveBeenCalled${end}`];
  MATCHERS[`toReturn${end}`] = MATCHERS[`toHaveReturned${end}`];
}
// A snapshot is not read.
for (const kind of ["", "Inline"]) {
  MATCHERS[`toMatch${kind}Snapshot`] = () => undefined;
  MATCHERS[`toThrowErrorMatching${kind}Snapshot`] = (action) => toThrow(action, undefined) && undefined;
}

module.exports = { MATCHERS, ofKnown };
