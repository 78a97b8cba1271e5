// The window's members that are not modelled, and those that `window-members.js` defines.

const { platformGlobal } = require("../unknown/index.js");

/** These are numbers, strings or flags, which may be falsy. */
const VALUES = /^[a-z]+(Width|Height|X|Y|[XY]Offset|Left|Top|PixelRatio)$|^(length|origin|frameElement)$/;
/** Nothing that these give is a promise. */
const SYNCHRONOUS =
  /^(location|history|localStorage|sessionStorage|getComputedStyle|matchMedia|getSelection|CSS|DOMParser)$/;

const EMPTY_STORAGE = new Proxy(
  { getItem: () => null, setItem() {}, removeItem() {} },
  { has: (_, key) => typeof key === "string" },
);
/** What packages look at to learn where they run. @type {Record<string, object>} */
const PLAIN = {
  localStorage: EMPTY_STORAGE,
  sessionStorage: EMPTY_STORAGE,
  location: { protocol: "http:", hostname: "localhost" },
  navigator: {
    userAgent: "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/156.0.0.0 Safari/537.36",
    userAgentData: { brands: [{ brand: "Chromium", version: "156" }], mobile: false, platform: "Linux" },
    platform: "Linux x86_64",
    product: "Gecko",
    vendor: "Google Inc.",
    maxTouchPoints: 0,
    scheduling: {},
  },
  trustedTypes: { createPolicy: (/** @type {string} */ _name, /** @type {object} */ rules) => rules },
};

/** @param {string} name */
function unknownGlobal(name) {
  require("./listeners.js").noteUse(name);
  const isData = VALUES.test(name) || SYNCHRONOUS.test(name);
  return platformGlobal(name, { exists: !VALUES.test(name), isData, plain: PLAIN[name] });
}

/** The model of a member, or else an unknown value. @param {string} name */
function createMember(name) {
  const create = name in PLAIN ? undefined : (require("./globals.js")[name] ?? require("../common/globals.js")[name]);
  return create ? create() : unknownGlobal(name);
}

module.exports = { createMember, unknownGlobal };
