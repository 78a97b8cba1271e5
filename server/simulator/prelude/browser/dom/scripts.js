// A script that the program makes runs code out of sight, once it is in the page and has a source or text.

const run = require("../../language/run.js");
const unknowns = require("../../unknown/index.js");
const tree = require("./tree.js");

/** @typedef {import("./tree.js").Item} Item */

/** Any other type makes the element a block of data. */
const RUNNABLE_TYPE = /^\s*(|module|(text|application)\/(x-)?(java|ecma|j|live)script[\d.]*)\s*$/i;

/** The scripts that have not started. Those from `innerHTML` never do, and are not among them. @type {Set<Item>} */
const unstarted = new Set();

/** @param {Item} script */
function isReady(script) {
  const { attributes, children } = script;
  const type = attributes.get("type") ?? "";
  if (!attributes.has("src") && children.every(({ data }) => data === "")) return false;
  // An unknown node is taken to be in the page.
  const isInPage = tree.isConnected(script) || tree.rootOf(script).isForeign;
  return isInPage && (run.isUnknown(type) || RUNNABLE_TYPE.test(type));
}

/** @param {Item} script */
function start(script) {
  unstarted.delete(script);
  const source = script.attributes.get("src");
  const name = source === undefined ? "an inline script" : typeof source === "string" ? source : "a script";
  // Its text runs at once, and is not simulated.
  if (source === undefined) unknowns.doubt("model", name);
  unknowns.loadsScript(name);
  run.admitGlobals();
}

tree.watchers.push(() => {
  for (const script of unstarted) if (isReady(script)) start(script);
});

/** @param {object} element A new `script` element. */
function watch(element) {
  unstarted.add(tree.itemOf(element));
}

/** Of what `document.write` feeds the parser, only whole scripts are followed. @param {unknown[]} parts */
function write(parts) {
  const page = require("../page.js");
  if (page.isKnown()) unknowns.doubt("model", "document.write");
  run.admitGlobals();
  if (parts.some(run.isUnknown)) return;
  const [written] = require("./html.js").parse(parts.join(""), null);
  for (const { name, attributes, children } of tree.descendants(written)) {
    if (name !== "script" || !RUNNABLE_TYPE.test(`${attributes.get("type") ?? ""}`)) continue;
    if (attributes.has("src")) unknowns.loadsScript(`${attributes.get("src")}`);
    // oxlint-disable-next-line no-eval -- it is the program's own code, in the global scope
    else if (page.hooks.script) (0, eval)(children[0]?.data ?? "");
  }
}

module.exports = { RUNNABLE_TYPE, watch, write };
