// The methods that several kinds of node share, as parents and as children.

const run = require("../../language/run.js");
const { unknownData } = require("../../unknown/index.js");
const { Text, lastIn, liveList, neighbor, spliceAfter, spliceBefore } = require("./node.js");
const tree = require("./tree.js");

const { itemOf } = tree;
/** @typedef {import("./tree.js").Item} Item */

const selectors = () => require("./selectors.js");
const page = () => require("./page-elements.js");

/** @param {any[]} values */
const toItems = (values) =>
  values.map((value) => itemOf(tree.items.has(value) || run.isUnknown(value) ? value : new Text(value)));
/** @param {Item} item */
const elementsIn = (item) => item.children.filter(({ type }) => type === tree.ELEMENT);

/** Whether the unknown part of the page may hold a match. @param {Item} scope @param {unknown} selector */
function mayHide(scope, selector) {
  const suitsHead = run.isUnknown(selector) || /\b(base|link|meta|script|style|title)\b/.test(`${selector}`);
  if (selectors().mayBeStale(selector, scope) || (require("../page.js").isKnown() && selectors().isRough(selector)))
    return true;
  return scope.isOpen || tree.elementsUnder(scope).some(({ isOpen, name }) => isOpen && (suitsHead || name !== "head"));
}

/** @param {unknown} selector */
const idIn = (selector) => (typeof selector === "string" ? /^#([\w-]+)$/.exec(selector)?.[1] : undefined);

/** @param {Item} scope @param {unknown} selector */
function search(scope, selector, isFirstEnough = false) {
  // The page's own elements are likelier to be meant than a test on an unknown selector.
  if (run.isUnknown(selector) && mayHide(scope, selector)) return [];
  const [candidates, test] = [tree.elementsUnder(scope, idIn(selector)), selectors().compile(selector, scope)];
  return isFirstEnough ? [candidates.find(test) ?? []].flat() : candidates.filter(test);
}

/** A setup keeps the elements that it finds, so that events can be aimed at them. @param {Item} scope @param {unknown} selector */
const mayDiffer = (scope, selector) => !run.isSettingUp && selectors().isStale(selector, scope);

/** @param {Item} scope @param {unknown} selector */
function findOne(scope, selector) {
  const [found] = search(scope, selector, true);
  if (found) return mayDiffer(scope, selector) ? page().perhaps(found, selector) : found.node;
  if (!mayHide(scope, selector)) return null;
  const id = idIn(selector);
  const held = id === undefined ? undefined : page().heldWithId(id);
  if (!held) return page().find(scope, selector);
  return tree.lineage(held).includes(scope) && !mayDiffer(scope, selector) ? held.node : page().perhaps(held, selector);
}

/** @param {Item} scope @param {unknown} selector @param {Item[]} found */
const isUnknownList = (scope, selector, found) => (found.length === 0 ? mayHide : mayDiffer)(scope, selector);

/** @param {Item} scope @param {unknown} selector */
function findLive(scope, selector) {
  const read = () => search(scope, selector);
  return isUnknownList(scope, selector, read()) ? page().list(scope, selector) : liveList(read, scope);
}

/** @param {unknown} value @param {(text: string) => string} toSelector */
function selectorFor(value, toSelector) {
  const text = tree.toText(value);
  return run.isUnknown(text) ? text : toSelector(`${text}`);
}

class Parent {
  get children() {
    const item = itemOf(this);
    return tree.mayHaveMore(item) ? page().list(item, "children", true) : liveList(() => elementsIn(item), item);
  }

  get childElementCount() {
    return this.children.length;
  }

  get firstElementChild() {
    return this.children[0] ?? null;
  }

  get lastElementChild() {
    return lastIn(itemOf(this), "lastElementChild", tree.ELEMENT);
  }

  get innerHTML() {
    const item = itemOf(this);
    const { insideOf, serialize } = require("./html.js");
    return tree.mayHaveMore(item) ? unknownData(`the content of ${item.name}`) : serialize(insideOf(item).children);
  }

  set innerHTML(html) {
    tree.replaceAll(itemOf(this), (html ?? "") === "" ? [] : require("./html.js").parse(html, itemOf(this)));
    // Custom elements are made even outside the document, but not in a template.
    if (itemOf(this).name !== "template") require("./element.js").custom.upgrade?.(this);
  }

  /** @param {unknown[]} nodes */
  append(...nodes) {
    tree.splice(itemOf(this), toItems(nodes));
  }

  /** @param {unknown[]} nodes */
  prepend(...nodes) {
    tree.splice(itemOf(this), toItems(nodes), itemOf(this).children[0], [], "start");
  }

  /** @param {unknown[]} nodes */
  replaceChildren(...nodes) {
    tree.replaceAll(itemOf(this), toItems(nodes));
  }

  /** @param {unknown} selector */
  querySelector(selector) {
    return findOne(itemOf(this), selector);
  }

  /** @param {unknown} selector */
  querySelectorAll(selector) {
    const found = search(itemOf(this), selector);
    return isUnknownList(itemOf(this), selector, found) ? page().list(itemOf(this), selector) : liveList(() => found);
  }

  /** @param {unknown} id */
  getElementById(id) {
    return findOne(
      itemOf(this),
      selectorFor(id, (text) => (/^[\w-]+$/.test(text) ? `#${text}` : `[id="${text}"]`)),
    );
  }

  /** @param {unknown} name */
  getElementsByTagName(name) {
    return findLive(itemOf(this), name);
  }

  /** @param {unknown} names */
  getElementsByClassName(names) {
    return findLive(
      itemOf(this),
      selectorFor(names, (text) => text.trim().replace(/^|\s+/g, ".")),
    );
  }
}

class Child {
  get previousElementSibling() {
    return neighbor(itemOf(this), "previousElementSibling", -1, tree.ELEMENT);
  }

  get nextElementSibling() {
    return neighbor(itemOf(this), "nextElementSibling", 1, tree.ELEMENT);
  }

  /** @param {unknown[]} nodes */
  before(...nodes) {
    spliceBefore(itemOf(this), toItems(nodes));
  }

  /** @param {unknown[]} nodes */
  after(...nodes) {
    spliceAfter(itemOf(this), toItems(nodes));
  }

  /** @param {unknown[]} nodes */
  replaceWith(...nodes) {
    spliceAfter(itemOf(this), toItems(nodes), [itemOf(this)]);
  }

  remove() {
    tree.detach(itemOf(this));
    tree.react();
  }
}

/** @param {Function} Mixin @param {Function[]} kinds */
function mixInto(Mixin, kinds) {
  const { constructor: _, ...members } = Object.getOwnPropertyDescriptors(Mixin.prototype);
  for (const { prototype } of kinds) Object.defineProperties(prototype, members);
}

module.exports = { findLive, Child, Parent, mixInto };
