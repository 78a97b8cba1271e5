// In the search for starvation: sets an observer off with one change of the kind that it watches for.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { HTMLElement, Text, document } = require("./document.js");
const page = require("./page-elements.js");
const tree = require("./tree.js");

/** @typedef {import("./tree.js").Item} Item */

/** @type {Array<() => void>} */
const changes = [];
let elements = 0;

/** What is made of an unknown text is new on each lap, so a real one is tried too. @param {string} name */
const anyText = (name) => (run.unknowns.departs("true", `${name} is "text"`) ? "text" : run.unknowns.unknownData(name));

/** @param {Item} observed @param {any} options */
function watch(observed, { childList, attributes, attributeFilter, characterData }) {
  if (run.isUnknown(observed.node) && !page.isTracked(observed)) page.track(observed);
  const item = observed.type === tree.DOCUMENT ? tree.itemOf(document.body) : observed;
  if (childList) changes.push(() => tree.append(item, page.unknownContent("the new node")));
  const [name = "class"] = run.isUnknown(attributeFilter) ? [] : (attributeFilter ?? []);
  if (attributes) changes.push(() => tree.setAttribute(item, name, anyText(`the new ${name}`)));
  if (!characterData) return;
  changes.push(() => {
    const text = item.type === tree.TEXT ? item : Object.assign(tree.itemOf(new Text("")), { parent: item });
    tree.setData(text, anyText("the new text"));
  });
}

/** Another file may register the class of a custom element. @param {any} Type */
function defineIfElement(Type) {
  if (!Object.prototype.isPrototypeOf.call(HTMLElement, Type)) return;
  const { customElements } = require("./custom-elements.js");
  if (!customElements.getName(Type)) customElements.define(`element-${elements++}`, Type);
}

run.changePage = () => {
  if (changes.length === 0) return false;
  changes[changes.length > 1 ? host.ask(Math.min(changes.length, 4), 0) : 0]();
  return true;
};

// Markup that is not known may hold what a query has not found so far.
tree.watchers.push(({ added = [] }) => {
  if (added.some(({ isForeign }) => isForeign)) page.forgetAbsences();
});

module.exports = { defineIfElement, watch };
