// Node's deep comparison, for `assert` and `util`.

const host = require("../host.js");
const run = require("../language/run.js");

/** `partial` asks only that the first hold all that the second does. @typedef {"loose" | "strict" | "partial"} Mode */

const { getPrototypeOf } = Object;
const { propertyIsEnumerable, toString } = Object.prototype;

/** @param {object} value */
const keysOf = (value) => Reflect.ownKeys(value).filter((key) => propertyIsEnumerable.call(value, key));

/** What a built-in object holds apart from its properties. @param {any} value @returns {unknown[]} */
function contentOf(value) {
  if (value instanceof Error) return [value.name, value.message, value.cause];
  if (value instanceof RegExp || toString.call(value) === "[object URL]") return [String(value)];
  if (value instanceof ArrayBuffer) return [new Uint8Array(value).join()];
  return [Date, Number, String, Boolean].some((Kind) => value instanceof Kind) ? [value.valueOf()] : [];
}

/**
 * @param {unknown} actual
 * @param {unknown} expected
 * @param {Mode} mode
 * @returns {boolean | undefined} Undefined if the answer rests on an unknown value.
 */
function compare(actual, expected, mode) {
  let isOpen = false;
  /** @type {Array<[unknown, unknown]>} */
  const path = [];

  /**
   * Whether each of `wanted` has a match of its own among `items`.
   * @param {unknown[]} items
   * @param {unknown[]} wanted
   */
  const covers = (items, wanted) =>
    wanted.every((item) => {
      const at = items.findIndex((other) => same(other, item));
      return at >= 0 && items.splice(at, 1);
    });

  /** @param {any} a @param {any} b @returns {boolean} */
  function sameInside(a, b) {
    const isPartial = mode === "partial";
    if (isPartial && Array.isArray(b)) return covers([...a], b);
    if (!isPartial && (keysOf(a).length !== keysOf(b).length || (Array.isArray(a) && a.length !== b.length)))
      return false;
    const isCollection = a instanceof Map || a instanceof Set;
    if (isCollection && !((isPartial || a.size === b.size) && covers([...a], [...b]))) return false;
    const content = contentOf(b);
    if (!contentOf(a).every((part, index) => same(part, content[index]))) return false;
    return keysOf(b).every((key) => propertyIsEnumerable.call(a, key) && same(a[key], b[key]));
  }

  /** @param {any} a @param {any} b @returns {boolean} */
  function same(a, b) {
    if (Object.is(a, b)) return true;
    if (run.isUnknown(a) || run.isUnknown(b)) return (isOpen = true);
    const isObject = [a, b].map((value) => typeof value === "object" && value !== null);
    // oxlint-disable-next-line eqeqeq
    if (!isObject[0] || !isObject[1]) return mode === "loose" && isObject[0] === isObject[1] && a == b;
    if (toString.call(a) !== toString.call(b) || (mode === "strict" && getPrototypeOf(a) !== getPrototypeOf(b)))
      return false;
    if (path.some(([first, second]) => first === a && second === b)) return true;
    path.push([a, b]);
    const result = sameInside(a, b);
    path.pop();
    return result;
  }

  return readingFreely(() => same(actual, expected) && (isOpen ? undefined : true));
}

/** A real comparison may read a getter more or less often, so one that prints costs certainty. @template T @param {() => T} comparison */
function readingFreely(comparison) {
  const logs = host.countLogs();
  const result = comparison();
  if (host.countLogs() > logs) host.noteGapAfter(logs, "how often a comparison reads a property", run.cursor[0]);
  return result;
}

module.exports = { compare, readingFreely };
