// `node:querystring`.

const run = require("../language/run.js");
const { findUnknown, tolerateUnknowns } = require("../common/partial.js");
const { unknownData, unknownObject } = require("../unknown/index.js");

const MOST_KEYS = 1000;

/** @param {unknown} text */
const escape = (text) => encodeURIComponent(`${text}`);

/** What is not a valid escape stays as it is. @param {string} text */
const unescape = (text) =>
  text.replace(/(%[\da-f]{2})+/gi, (escapes) =>
    require("./buffer.js").Buffer.from(escapes.replaceAll("%", ""), "hex").toString(),
  );

/** @param {unknown} text @param {string} [separator] @param {string} [equals] @param {any} [options] */
function parse(text, separator, equals, options) {
  if (run.isUnknown(text)) return unknownObject(text);
  /** @type {Record<string, string | string[]>} */
  const fields = Object.create(null);
  const pairs = typeof text === "string" ? text.split(separator || "&") : [];
  const most = options?.maxKeys ?? MOST_KEYS;
  const decode = (/** @type {string} */ part) =>
    options?.decodeURIComponent?.(part.replaceAll("+", "%20")) ?? unescape(part.replaceAll("+", " "));
  for (const pair of pairs.slice(0, most > 0 ? most : undefined).filter(Boolean)) {
    const [first, ...rest] = pair.split(equals || "=");
    const [key, value] = [decode(first), decode(rest.join(equals || "="))];
    fields[key] = key in fields ? [fields[key], value].flat() : value;
  }
  return fields;
}

/** @param {unknown} value */
const isPrintable = (value) => ["string", "bigint", "boolean"].includes(typeof value) || Number.isFinite(value);

/** @param {any} fields @param {string} [separator] @param {string} [equals] @param {any} [options] */
function stringify(fields, separator, equals, options) {
  if (run.isUnknown(fields)) return unknownData(fields, { type: "string" });
  const entries = typeof fields === "object" && fields ? Object.entries(fields) : [];
  const pairs = entries.flatMap(([key, values]) => [values].flat().map((value) => [key, value]));
  const source = findUnknown(pairs.flat());
  if (source) return unknownData(source, { type: "string" });
  const encode = (/** @type {unknown} */ part) =>
    (options?.encodeURIComponent ?? escape)(isPrintable(part) ? `${part}` : "");
  return pairs.map((pair) => pair.map(encode).join(equals || "=")).join(separator || "&");
}

const codecs = { escape, unescape };
tolerateUnknowns(codecs);

module.exports = { ...codecs, decode: parse, encode: stringify, parse, stringify };
