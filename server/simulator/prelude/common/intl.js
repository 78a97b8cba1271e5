// `Intl`. There is no locale data here, so results are unknown, except for how English orders ASCII text:
// sorting names would otherwise cost all certainty.

const { findUnknown, leaveUnknown } = require("./partial.js");
const { unknownData } = require("../unknown/lazy.js");

const ORDER = " _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz";
const IS_ASCII = /^[ -~]*$/;

/** @typedef {{ numeric?: boolean, sensitivity?: string }} Options */

/** @param {string} left @param {string} right */
const compareUnits = (left, right) => (left < right ? -1 : +(left > right));

/**
 * A string whose code units sort as `text` does when case is ignored.
 * @param {string} text
 * @param {boolean} isNumeric
 */
function sortKey(text, isNumeric) {
  return text.toLowerCase().replace(isNumeric ? /0*(\d+)|()./g : /()./g, (whole, digits) => {
    if (!digits) return String.fromCharCode(ORDER.indexOf(whole));
    return String.fromCharCode(ORDER.indexOf("0"), digits.length) + digits;
  });
}

/** Small letters come first. @param {string} text */
const caseKey = (text) =>
  text
    .replace(/[^a-z]/gi, "")
    .replace(/[a-z]/g, "0")
    .replace(/[A-Z]/g, "1");

/** @param {unknown} left @param {unknown} right @param {unknown} [locale] @param {Options} [options] */
function compare(left, right, locale = "en", options = {}) {
  const source = findUnknown([left, right, locale, options]) ?? findUnknown(Object.values(options));
  if (source) return unknownData(source);
  const first = `${left}`,
    second = `${right}`;
  if (first === second) return 0;
  const { numeric, sensitivity, ...others } = options;
  const isModelled =
    /^en(-[A-Z]{2})?$/.test(`${locale}`) && IS_ASCII.test(first + second) && Object.keys(others).length === 0;
  if (!isModelled) return unknownData("the locale's order of text");
  const order = compareUnits(sortKey(first, !!numeric), sortKey(second, !!numeric));
  return order !== 0 || sensitivity === "base" || sensitivity === "accent"
    ? order
    : compareUnits(caseKey(first), caseKey(second));
}

/** @param {unknown} [locale] @param {Options} [options] */
function Collator(locale, options) {
  const collator = Object.create(Collator.prototype);
  const value = (/** @type {unknown} */ left, /** @type {unknown} */ right) => compare(left, right, locale, options);
  return Object.defineProperty(collator, "compare", { value });
}
leaveUnknown(Collator, "Intl.Collator", "supportedLocalesOf");
leaveUnknown(Collator.prototype, "collator", "resolvedOptions");

const Intl = Object.defineProperties(
  {},
  {
    Collator: { value: Collator, writable: true, configurable: true },
    [Symbol.toStringTag]: { value: "Intl" },
  },
);
leaveUnknown(
  Intl,
  "Intl",
  `
  DateTimeFormat DisplayNames DurationFormat ListFormat Locale NumberFormat PluralRules RelativeTimeFormat Segmenter
  getCanonicalLocales supportedValuesOf`,
);

module.exports = { Intl, compare };
