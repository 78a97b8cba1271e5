// A page's import map, which says what its modules' bare specifiers mean.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { doubt } = require("../../unknown/index.js");

const { parse } = JSON;
const URL_LIKE = /^(\.{0,2}\/|[a-z][\w+.-]*:)/i;

/** @param {string} text @returns {{ imports?: Record<string, unknown>, scopes?: object }} */
function read(text) {
  try {
    return Object(parse(text));
  } catch {
    return {};
  }
}

/** @param {number} page @param {string} text */
function add(page, text) {
  const { imports = {}, scopes = {} } = read(text);
  const keys = Object.keys(Object(imports)).sort((a, b) => b.length - a.length);
  const isFollowed =
    !run.findMapped && Object.keys(Object(scopes)).length === 0 && !keys.some((key) => URL_LIKE.test(key));
  run.findMapped = (from, specifier, isImport) => {
    if (!isFollowed) doubt("model", "the page's import map");
    const key = keys.find((each) => each === specifier || (each.endsWith("/") && specifier.startsWith(each)));
    if (key === undefined) return host.findModule(from, specifier, isImport);
    return host.findScript(page, `${imports[key]}${specifier.slice(key.length)}`.toWellFormed(), true);
  };
}

module.exports = { add };
