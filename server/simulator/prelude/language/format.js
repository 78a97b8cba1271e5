// Turns console arguments into text, as Node does for primitives and format strings.

const run = require("./run.js");
const { inspect, peek } = require("./inspect.js");

/** @param {unknown} method */
const isWritten = (method) =>
  typeof method === "function" && !Function.prototype.toString.call(method).includes("[native code]");

/** @param {any} value */
function formatString(value) {
  if (typeof value === "string") return value;
  if (Object(value) !== value || run.isUnknown(value)) return inspect(value);
  const hasOwnText =
    typeof value === "function" || isWritten(peek(value, "toString")) || isWritten(peek(value, Symbol.toPrimitive));
  return hasOwnText ? String(value) : inspect(value, 0);
}

/** @param {unknown} value */
function formatJson(value) {
  try {
    const text = JSON.stringify(value);
    return run.isUnknown(text) ? inspect(text) : String(text);
  } catch (error) {
    if (error instanceof TypeError && error.message === "circular reference") return "[Circular]";
    throw error;
  }
}

/** @param {(value: any) => number} convert @returns {(value: unknown) => string} */
const numeric = (convert) => (value) => {
  if (run.isUnknown(value) || (typeof value === "bigint" && convert !== parseFloat)) return inspect(value);
  return typeof value === "symbol" ? "NaN" : inspect(convert(value));
};

/** @type {Record<string, (value: unknown) => string>} */
const SPECIFIERS = {
  s: formatString,
  d: numeric(Number),
  i: numeric((value) => parseInt(value)),
  f: numeric(parseFloat),
  j: formatJson,
  o: (value) => inspect(value, 4),
  O: (value) => inspect(value),
  c: () => "",
};

/** @param {unknown[]} args */
function format(args) {
  const pieces = [];
  let next = 0;
  if (typeof args[0] === "string" && args.length > 1) {
    next = 1;
    const fill = (/** @type {string} */ whole, /** @type {string} */ letter) => {
      if (letter === "%") return "%";
      return next < args.length ? SPECIFIERS[letter](args[next++]) : whole;
    };
    pieces.push(args[0].replace(/%([sdifjoOc%])/g, fill));
  }
  for (const value of args.slice(next)) pieces.push(typeof value === "string" ? value : inspect(value));
  return pieces.join(" ");
}

/**
 * The program may have replaced the built-ins that formatting uses. Its log still counts.
 * @param {unknown[]} args
 */
function formatSafely(args, how = format) {
  try {
    return `${how(args)}`;
  } catch {
    let text = "";
    for (let index = 0; index < args.length; index++) {
      const value = args[index];
      const isPrimitive =
        value === null || !(typeof value === "object" || typeof value === "function" || typeof value === "symbol");
      text += `${index > 0 ? " " : ""}${isPrimitive ? value : "[object]"}`;
    }
    return text;
  }
}

/** @param {unknown} error */
const describeThrown = (error) => formatSafely(["%O", error]);

module.exports = { describeThrown, format, formatSafely };
