// `console.dir`: one value, laid out as Node's options say.

const { inspectWith, peek } = require("../language/inspect.js");
const { Layout } = require("../language/layout.js");

/** More values than the text of one log has room for. */
const BUDGET = 4000;

/** @param {unknown[]} args */
function formatDir([value, options]) {
  /** @param {string} name */
  const option = (name) => (Object(options) === options ? peek(/** @type {object} */ (options), name) : undefined);
  /** @param {string} name @param {number} usual */
  const limit = (name, usual) => {
    const given = option(name);
    return given === null ? Infinity : typeof given === "number" ? given : usual;
  };
  return inspectWith(value, {
    depth: limit("depth", 2),
    items: Math.max(limit("maxArrayLength", 100), 0),
    keys: Infinity,
    characters: limit("maxStringLength", 10000),
    budget: BUDGET,
    callsCustom: option("customInspect") === true,
    isSorted: option("sorted") === true,
    layout: new Layout(limit("breakLength", 80), option("compact") === false ? 0 : limit("compact", 3)),
  });
}

module.exports = { formatDir };
