// The window's members that are not modelled.

const { noteUse } = require("./listeners.js");
const { unknown } = require("../unknown/index.js");

/** These are numbers, strings or flags, which may be falsy. */
const VALUES = /^[a-z]+(Width|Height|X|Y|[XY]Offset|Left|Top|PixelRatio)$|^(length|status|closed|origin|frameElement)$/;
/** Nothing that these give is a promise. */
const SYNCHRONOUS =
  /^(location|history|localStorage|sessionStorage|getComputedStyle|matchMedia|getSelection|CSS|DOMParser)$/;

/** @param {string} name */
function unknownGlobal(name) {
  noteUse(name);
  return unknown(name, { exists: !VALUES.test(name), isData: VALUES.test(name) || SYNCHRONOUS.test(name) });
}

module.exports = { unknownGlobal };
