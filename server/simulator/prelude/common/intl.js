// `Intl`. There is no locale data here, so results are unknown, except for how English orders ASCII text:
// sorting names would otherwise cost all certainty.

const run = require("../language/run.js");
const { findUnknown, leaveUnknown } = require("./partial.js");
const { unknownData } = require("../unknown/index.js");

const ORDER = " _-,;:!?.'\"()[]{}@*/\\&#%`^+<=>|~$0123456789abcdefghijklmnopqrstuvwxyz";
const IS_ASCII = /^[ -~]*$/;
/** A language, then a script, a region, variants, extensions and private use. */
const IS_LOCALE = new RegExp(
  "^([a-z]{2,3}|[a-z]{5,8})(-[a-z]{4})?(-[a-z]{2}|-[0-9]{3})?(-[a-z0-9]{5,8}|-[0-9][a-z0-9]{3})*" +
    "(-[a-wyz0-9](-[a-z0-9]{2,8})+)*(-x(-[a-z0-9]{1,8})+)?$",
  "i",
);

/**
 * Throws for the mistakes that it takes no locale data to see. What is unknown passes.
 * @param {string} service A member of `Intl`.
 * @param {any[]} args
 */
function checkArguments(service, [locales, options]) {
  if (locales === null) throw new TypeError("Cannot convert undefined or null to object");
  for (const tag of !run.isUnknown(locales) && Array.isArray(locales) ? locales : [locales]) {
    if (typeof tag === "string" && !IS_LOCALE.test(tag)) throw new RangeError(`Invalid language tag: ${tag}`);
  }
  if (service !== "NumberFormat") return;
  const { style, currency } = options ?? {};
  if (style === "currency" && currency === undefined)
    throw new TypeError("Currency code is required with currency style.");
  if (typeof currency === "string" && !/^[a-z]{3}$/i.test(currency))
    throw new RangeError(`Invalid currency code : ${currency}`);
}

/** German, French, Spanish and Italian put a no-break space before the currency. @param {any[]} args */
const mayBeSpacedAmount = ([locale, options]) =>
  run.settings.isProbing &&
  options?.style === "currency" &&
  (typeof locale !== "string" || /^(de|fr|es|it)(-(DE|FR|ES|IT))?$/.test(locale));

/** An unknown function that checks its arguments first. @param {any} service @param {string} name */
function checked(service, name) {
  /** @type {Function} */
  const proxy = new Proxy(service, {
    get: (_, key) => service[key],
    apply: (_, _receiver, args) => (checkArguments(name, args), service(...args)),
    construct(_, args, Type) {
      checkArguments(name, args);
      const made = Reflect.construct(service, args, Type === proxy ? service : Type);
      if (name === "NumberFormat" && mayBeSpacedAmount(args)) run.unknowns.addTraits(made, { sample: "2,00\u00a0€" });
      return made;
    },
  });
  return proxy;
}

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
  if (locale !== "en") checkArguments("Collator", [locale]);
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
  checkArguments("Collator", [locale]);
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
  "DateTimeFormat DisplayNames DurationFormat ListFormat Locale PluralRules RelativeTimeFormat Segmenter getCanonicalLocales",
  {},
  checked,
);
leaveUnknown(Intl, "Intl", "NumberFormat", { isSampled: true }, checked);
leaveUnknown(Intl, "Intl", "supportedValuesOf");

module.exports = { Intl, checkArguments, compare };
