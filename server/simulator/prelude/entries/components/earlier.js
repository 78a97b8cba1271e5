// The values that earlier events could have left in a component's state.

const { factsOf, isUnknown, unknown } = require("../../unknown/value.js");
const { isObject } = require("../../unknown/objects.js");

/** Values of counters. Each write makes a counter greater, so it is always a change. @type {WeakSet<any>} */
const counts = new WeakSet();
/** The values that took the place of a primitive one. @type {WeakSet<any>} */
const primitives = new WeakSet();

/**
 * An unknown value to take the place of `old`. The main run takes the ways that `old` would.
 * @param {string} name
 * @param {any} old
 * @param {boolean} [onlyGrows] Whether every write adds a positive whole number.
 */
function earlierValue(name, old, onlyGrows = false) {
  if (onlyGrows && (Number.isInteger(old) || counts.has(old))) {
    const least = isUnknown(old) ? factsOf(old).least : old;
    const count = unknown(name, { isData: true, type: "number", isInteger: true, least });
    counts.add(count);
    return count;
  }
  const facts = isUnknown(old) ? factsOf(old) : undefined;
  const isPrimitive = facts ? primitives.has(old) : !isObject(old) && old !== null && old !== undefined;
  const value = unknown(name, {
    isData: facts ? facts.isData : isPrimitive,
    isLikelyTruthy: facts ? facts.isLikelyTruthy : typeof old === "boolean" ? old : undefined,
    leadsTo: isObject(old) ? [old] : undefined,
    origin: facts?.origin,
  });
  if (isPrimitive) primitives.add(value);
  return value;
}

/** @param {unknown} value An unknown value. */
const mayBeObject = (value) => !factsOf(value).type && !primitives.has(value);

/** @param {unknown} next @param {unknown} old */
function isNextCount(next, old) {
  if (!isUnknown(next) || !isUnknown(old) || !(counts.has(next) || counts.has(old))) return false;
  if (!factsOf(next).isInteger || !factsOf(old).isInteger) return false;
  counts.add(next).add(old);
  return true;
}

/** Whether a name is found in `text` only within matches of `allowed`. @param {string} name @param {string} text @param {string[]} allowed In each, `@` stands for the name. */
function isUsedOnlyAs(name, text, allowed) {
  const word = `(?<![\\w$])${name.replaceAll("$", "\\$")}(?![\\w$])`;
  const uses = new RegExp(allowed.map((pattern) => pattern.replaceAll("@", () => word)).join("|"), "g");
  return !new RegExp(word).test(text.replace(uses, ""));
}

module.exports = { earlierValue, isNextCount, isUsedOnlyAs, mayBeObject };
