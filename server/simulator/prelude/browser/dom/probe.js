// In the search for starvation: sets an observer off with one change of the kind that it watches for.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { Text, document } = require("./document.js");
const page = require("./page-elements.js");
const tree = require("./tree.js");

/** @typedef {import("./tree.js").Item} Item */

/** @type {Array<() => void>} */
const changes = [];

/** @param {Item} observed @param {any} options */
function watch(observed, { childList, attributes, attributeFilter, characterData }) {
  if (run.isUnknown(observed.node) && !page.isTracked(observed)) page.track(observed);
  const item = observed.type === tree.DOCUMENT ? tree.itemOf(document.body) : observed;
  if (childList) changes.push(() => tree.append(item, page.unknownContent("the new node")));
  const [name = "class"] = run.isUnknown(attributeFilter) ? [] : (attributeFilter ?? []);
  if (attributes) changes.push(() => tree.setAttribute(item, name, run.unknowns.unknownData(`the new ${name}`)));
  if (!characterData) return;
  changes.push(() => {
    const text = item.type === tree.TEXT ? item : Object.assign(tree.itemOf(new Text("")), { parent: item });
    tree.setData(text, run.unknowns.unknownData("the new text"));
  });
}

run.changePage = () => {
  changes[changes.length > 1 ? host.ask(Math.min(changes.length, 4), 0) : 0]();
  return true;
};

// Markup that is not known may hold what a query has not found so far.
tree.watchers.push(({ added = [] }) => {
  if (added.some(({ isForeign }) => isForeign)) page.forgetAbsences();
});

module.exports = { watch };
