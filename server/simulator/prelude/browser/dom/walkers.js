// In the search for starvation: walks down the page, which is how an observer mostly gets at texts.

const run = require("../../language/run.js");
const tree = require("./tree.js");

const { itemOf } = tree;
/** @typedef {import("./tree.js").Item} Item */

const NodeFilter = Object.freeze({
  FILTER_ACCEPT: 1,
  FILTER_REJECT: 2,
  FILTER_SKIP: 3,
  SHOW_ALL: 0xffffffff,
  SHOW_ELEMENT: 0x1,
  SHOW_ATTRIBUTE: 0x2,
  SHOW_TEXT: 0x4,
  SHOW_CDATA_SECTION: 0x8,
  SHOW_ENTITY_REFERENCE: 0x10,
  SHOW_ENTITY: 0x20,
  SHOW_PROCESSING_INSTRUCTION: 0x40,
  SHOW_COMMENT: 0x80,
  SHOW_DOCUMENT: 0x100,
  SHOW_DOCUMENT_TYPE: 0x200,
  SHOW_DOCUMENT_FRAGMENT: 0x400,
  SHOW_NOTATION: 0x800,
});

/** Those of the unknown page are made when they are first asked for. @param {Item} item */
function childrenOf(item) {
  if (tree.mayHaveMore(item)) require("./probe.js").listIn(item, "childNodes", true);
  return item.children;
}

/** The next node under `root` in the order of the page. @param {Item} item @param {Item} root @param {boolean} goesDown */
function following(item, root, goesDown) {
  let next = goesDown ? childrenOf(item).at(0) : undefined;
  for (let at = item; !next && at !== root && at.parent; at = at.parent) next = tree.sibling(at, 1);
  return next;
}

/** @param {Item} item @param {unknown} shown @param {any} filter @returns {unknown} */
function judge(item, shown, filter) {
  if (typeof shown === "number" && !(shown & (1 << (item.type - 1)))) return NodeFilter.FILTER_SKIP;
  if (!filter) return NodeFilter.FILTER_ACCEPT;
  const verdict = typeof filter === "function" ? filter(item.node) : filter.acceptNode(item.node);
  return run.isUnknown(verdict) ? NodeFilter.FILTER_ACCEPT : Number(verdict);
}

/** What is not modelled is unknown, and so a new question on each lap. @param {string} name @param {object} known */
const partly = (name, known) => run.unknowns.unknown(name, { exists: true, known });

/** @param {unknown} root @param {unknown} [shown] @param {unknown} [filter] */
function createTreeWalker(root, shown, filter) {
  const walker = {
    root,
    currentNode: root,
    nextNode() {
      let [item, verdict] = /** @type {[Item | undefined, unknown]} */ ([itemOf(walker.currentNode), undefined]);
      while (item && verdict !== NodeFilter.FILTER_ACCEPT) {
        item = following(item, itemOf(root), verdict !== NodeFilter.FILTER_REJECT);
        verdict = item && judge(item, shown, filter);
      }
      return item ? (walker.currentNode = item.node) : null;
    },
  };
  return partly("the tree walker", walker);
}

/** Unlike a walker, it starts with the root, and looks inside what is rejected. @param {unknown} root @param {unknown} [shown] @param {unknown} [filter] */
function createNodeIterator(root, shown, filter) {
  /** @type {Item | undefined} */
  let last;
  function nextNode() {
    if (last && !tree.lineage(last).includes(itemOf(root))) return run.unknowns.unknown("the node after a removed one");
    for (let item = last ? following(last, itemOf(root), true) : itemOf(root); item;) {
      if (judge(item, shown, filter) === NodeFilter.FILTER_ACCEPT) return (last = item).node;
      item = following(item, itemOf(root), true);
    }
    return null;
  }
  return partly("the node iterator", { root, nextNode });
}

module.exports = { NodeFilter, createNodeIterator, createTreeWalker };
