// In the search for starvation: a node that was found in the page has no place among its parent's known children, until
// the program puts another in it or beside it. A guard that looks for what was put there must then find it.

const run = require("../../language/run.js");
const tree = require("./tree.js");

/** @typedef {import("./tree.js").Item} Item */

/** For a node that was reached from another, as its first child or next sibling. @type {WeakMap<Item, { from: Item, key: string }>} */
const origins = new WeakMap();

/** Gives an item the first place among a parent's children that agrees with how it was found. @param {Item} item @param {Item} parent */
function place(item, parent) {
  if (item.parent?.children.includes(item) || tree.lineage(parent).includes(item)) return;
  const { from, key = "" } = origins.get(item) ?? {};
  if (from && key.endsWith("Sibling")) place(from, parent);
  const beside = from ? parent.children.indexOf(from) : -1;
  const at = tree.firstGap(parent, beside < 0 ? 0 : beside + Number(key.startsWith("next")));
  // What goes before a missing first child is first all the same.
  const isMissing = run.unknowns.isAbsent(item.node);
  if (isMissing && key === "firstChild") tree.link(parent, at, [], [false, false]);
  if (!isMissing) tree.link(parent, at, [item], [key !== "firstChild", true]);
}

/** Lets a walk down from its ancestors come to an item. @param {Item} item */
function placeLineage(item) {
  for (const each of tree.lineage(item)) if (each.parent && each.isForeign) place(each, each.parent);
}

tree.watchers.push(({ target, added }) => {
  if (added?.some((item) => item.isPlaced)) placeLineage(target);
});

module.exports = { origins, place, placeLineage };
