// The values that earlier events could have left in a component's state.

const { factsOf, isUnknown, unknown } = require("../../unknown/value.js");
const { isObject } = require("../../unknown/objects.js");

/** How all the code that writes a number does so: by adding whole numbers, or also by taking away or assigning them. @typedef {"grows" | "stays whole" | undefined} Counting */

/** The values that took the place of a primitive one. @type {WeakSet<any>} */
const primitives = new WeakSet();
/** The real value whose place each has taken. @type {WeakMap<any, unknown>} */
const replaced = new WeakMap();

/**
 * An unknown value to take the place of `old`. The main run takes the ways that `old` would.
 * @param {string} name
 * @param {any} old
 * @param {Counting} [counting]
 */
function earlierValue(name, old, counting) {
  const value = replacementOf(name, old, counting);
  replaced.set(value, replaced.get(old) ?? old);
  return value;
}

/** @param {unknown} value */
const isEarlier = (value) => replaced.has(Object(value));

/** Whether `next` has just been made, and so is not the state `old`. @param {unknown} next @param {any} old */
function isNewer(next, old) {
  const made = isUnknown(next) && next !== old && isEarlier(old) ? factsOf(next).made : undefined;
  return made === "by a literal" || (made === "by a list" && Array.isArray(replaced.get(old)));
}

/** @param {string} name @param {any} old @param {Counting} [counting] */
function replacementOf(name, old, counting) {
  if (counting && (Number.isInteger(old) || (isUnknown(old) && factsOf(old).isInteger))) {
    const least = counting !== "grows" ? -Infinity : isUnknown(old) ? factsOf(old).least : old;
    return unknown(name, { isData: true, type: "number", isInteger: true, least });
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
const mayBeObject = (value) => !factsOf(value).type && !factsOf(value).isInteger && !primitives.has(value);

/** How far apart two values of one counter are. Undefined for any others. @param {unknown} next @param {unknown} old */
function distance(next, old) {
  const [to, from] = [next, old].map((value) => factsOf(value)?.offset ?? { from: value, by: 0 });
  return to.from === from.from ? to.by - from.by : undefined;
}

/** Comments on lines of their own, and strings that are passed to something. */
const PROSE = /^\s*(\/\/.*|\/\*[^]*?\*\/)|(?<=[(,:] ?)('[^'\n]*'|"[^"\n]*")(?=\s*[,)}])/gm;

/** Whether a name is found in `text` only within matches of `allowed`. @param {string} name @param {string} text @param {string[]} allowed In each, `@` stands for the name. */
function isUsedOnlyAs(name, text, allowed) {
  const word = `(?<![\\w$])${name.replaceAll("$", "\\$")}(?![\\w$])`;
  const uses = new RegExp(allowed.map((pattern) => pattern.replaceAll("@", () => word)).join("|"), "g");
  return !new RegExp(word).test(text.replace(PROSE, "").replace(uses, ""));
}

module.exports = { distance, earlierValue, isEarlier, isNewer, isUsedOnlyAs, mayBeObject };
