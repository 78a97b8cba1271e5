// Chance and the date are unknown, but have a likely value, which the main run shows, and a range.

const { isObject } = require("./objects.js");
const { doubt, isOpen, likelyOf } = require("./questions.js");
const { factsOf } = require("./value.js");

/** @typedef {{ least: number, most: number, isInteger: boolean }} Range */

/** After this many values made from chance, a run goes on with real ones, and leaves a gap. */
const MOST_FOLLOWED = 3000;
const { apply } = Reflect;
const { min, max, abs, trunc } = Math;

let followed = 0;

/** Whether too much has been made of chance to follow any more of it. @param {unknown} source */
function isTooMuch(source) {
  if (++followed <= MOST_FOLLOWED) return false;
  if (followed === MOST_FOLLOWED + 1) doubt("chance", source);
  return true;
}

/**
 * The likely result of an operation, if each operand has a likely value.
 * @param {Function} operate
 * @param {unknown[]} operands
 * @param {unknown} [receiver]
 * @returns {{ value: any, isFinal?: boolean } | undefined} If it is final, it stands in for the unknown result.
 */
function follow(operate, operands, receiver) {
  const values = [];
  for (let at = 0; at < operands.length; at++) {
    const likely = likelyOf(operands[at]);
    if (!likely || isObject(likely.value)) return undefined;
    values.push(likely.value);
  }
  try {
    const value = apply(operate, receiver, values);
    return { value, isFinal: isTooMuch(operands.find(isOpen)) };
  } catch {
    return undefined;
  }
}

/** @param {unknown} value @returns {Range | undefined} */
function rangeOfValue(value) {
  if (typeof value === "number") return { least: value, most: value, isInteger: value % 1 === 0 };
  if (!isOpen(value)) return undefined;
  const { least, most = Infinity, isInteger = false, type } = factsOf(value);
  return least !== undefined && (isInteger || type === "number") ? { least, most, isInteger } : undefined;
}

/** @param {number[]} corners @param {boolean} isInteger @returns {Range | undefined} */
function span(corners, isInteger) {
  const least = apply(min, undefined, corners);
  return least === least ? { least, most: apply(max, undefined, corners), isInteger } : undefined;
}

/** @param {string} operator @param {(left: number, right: number) => number} operate @param {unknown} left @param {unknown} right */
function rangeOf(operator, operate, left, right) {
  const a = rangeOfValue(left);
  const b = rangeOfValue(right);
  if (!a || !b) return undefined;
  const isInteger = a.isInteger && b.isInteger;
  if (operator === "%" && a.least >= 0 && b.least > 0) return span([0, isInteger ? b.most - 1 : b.most], isInteger);
  if (operator === "|" && right === 0 && max(abs(a.least), abs(a.most)) < 2 ** 31)
    return span([trunc(a.least), trunc(a.most)], true);
  if (!"+-*/".includes(operator) || (operator === "/" && b.least <= 0 && b.most >= 0)) return undefined;
  const corners = [
    operate(a.least, b.least),
    operate(a.least, b.most),
    operate(a.most, b.least),
    operate(a.most, b.most),
  ];
  return span(corners, isInteger && operator !== "/");
}

/** The range of what a function of `Math` gives. @param {Function} native @param {unknown[]} args */
function rangeOfCall(native, args) {
  const ranges = args.map(rangeOfValue);
  const isRounding = /^(floor|ceil|round|trunc)$/.test(native.name);
  if (ranges.some((range) => !range) || !(isRounding || /^(min|max)$/.test(native.name))) return undefined;
  const ends = /** @type {const} */ (["least", "most"]).map((end) => native(...ranges.map((range) => range?.[end])));
  return span(ends, isRounding || ranges.every((range) => range?.isInteger));
}

module.exports = { follow, isTooMuch, rangeOf, rangeOfCall };
