// In the search for starvation: one concrete page. An observer often compares the page with what it works out and
// writes. With unknown parts that is a new question on each lap, and only real ones show whether the two ever agree.

const run = require("../../language/run.js");
const { TEXT, isTaken, operand } = require("../../unknown/samples.js");
const state = require("../../unknown/state.js");
const { Text } = require("./document.js");
const tree = require("./tree.js");

/** @typedef {import("./tree.js").Item} Item */

/** @type {Record<string, string>} */
const ATTRIBUTES = { class: "", style: "", href: "https://example.com/2", src: "https://example.com/2" };

/** The elements that have been given their own text. @type {WeakSet<Item>} */
const worded = new WeakSet();

/** There is none for an attribute of which a selector has said more than that it is there. @param {Item} item @param {string} name */
function attribute(item, name) {
  if (!isTaken()) return undefined;
  const naming = require("./probe.js").selectorsNaming(item, name);
  if (naming.some((selector) => !selector.includes(`[${name}]`) || /[:,]/.test(selector))) return undefined;
  state.answers++;
  const mayBeMissing = naming.length === 0 && name !== "class";
  return mayBeMissing && run.unknowns.departs("missing", `the ${name} of ${item.name}`)
    ? null
    : (ATTRIBUTES[name] ?? TEXT);
}

/** Makes the unknown text in an element real. @param {Item[]} items */
function addText(items) {
  for (const item of items.filter((it) => it.isOpen && !worded.has(it))) {
    worded.add(item);
    item.children.unshift(Object.assign(tree.itemOf(new Text(TEXT)), { parent: item }));
  }
}

/** The model cannot follow an unknown class or attribute name, so each use of one may get the program somewhere. @param {unknown} given */
function asName(given) {
  const value = run.isUnknown(given) ? operand(given, true) : given;
  if (run.isUnknown(value)) state.answers++;
  return value;
}

module.exports = { addText, asName, attribute, isTaken, operand };
