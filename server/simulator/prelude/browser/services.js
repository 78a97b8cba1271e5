// The window's members that are not modelled, and those that `window-members.js` defines.

const { unknown } = require("../unknown/index.js");

/** These are numbers, strings or flags, which may be falsy. */
const VALUES = /^[a-z]+(Width|Height|X|Y|[XY]Offset|Left|Top|PixelRatio)$|^(length|origin|frameElement)$/;
/** Nothing that these give is a promise. */
const SYNCHRONOUS =
  /^(location|history|localStorage|sessionStorage|getComputedStyle|matchMedia|getSelection|CSS|DOMParser)$/;

/** @param {string} name */
function unknownGlobal(name) {
  require("./listeners.js").noteUse(name);
  return unknown(name, { exists: !VALUES.test(name), isData: VALUES.test(name) || SYNCHRONOUS.test(name) });
}

/** The model of a member, or else an unknown value. @param {string} name */
function createMember(name) {
  const create = require("./globals.js")[name] ?? require("../common/globals.js")[name];
  return create ? create() : unknownGlobal(name);
}

module.exports = { createMember, unknownGlobal };
