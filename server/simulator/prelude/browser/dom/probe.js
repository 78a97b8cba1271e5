// In the search for starvation: sets an observer off with a change of the kind that it watches for.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { NativeMap, holds, some } = require("../../unknown/native.js");
const { HTMLElement, Text, document } = require("./document.js");
const page = require("./page-elements.js");
const { OF_ELEMENTS, reflect } = require("./probe-members.js");
const { placeLineage } = require("./probe-places.js");
const samples = require("./samples.js");
const tree = require("./tree.js");

// Nearly every path needs these, so they belong in the snapshot.
require("./selectors.js");
require("../listeners.js");

/** @typedef {import("./tree.js").Item} Item */

const MOST_CHANGES = 8;
const MOST_ATTRIBUTES = 4;

/** @type {Array<() => void>} */
const changes = [];
/** Those that are made further down. @type {Array<() => void>} */
const deepChanges = [];
/** @type {Array<() => void>} */
const removals = [];
/** Those that this path has yet to make. @type {Array<() => void> | undefined} */
let planned;
let elements = 0;

/** Takes the last child that the program has put in or seen, or else the only one that it has not. @param {Item} parent */
function removeChild(parent) {
  const hasOwn = () => parent.children.some(({ type }) => type === tree.ELEMENT);
  if (!hasOwn() && parent.isOpen) listIn(parent, "children", true);
  const child = parent.children.findLast(({ type }) => type === tree.ELEMENT) ?? parent.children.at(-1);
  if (child) tree.detach(child);
}

/** @param {Item} observed @param {any} options */
function watch(observed, { childList, attributes, attributeFilter, characterData, subtree }) {
  if (run.isUnknown(observed.node) && !page.isTracked(observed)) page.track(observed);
  if (run.isUnknown(observed.node)) require("../../unknown/value.js").factsOf(observed.node).origin.isObserved = true;
  // An element that the program was given is most likely in the page, where a query finds what is put into it.
  const [root, body] = [tree.rootOf(observed), tree.itemOf(document.body)];
  if (root.isForeign) root.parent = body;
  placeLineage(observed);
  const item = observed.type === tree.DOCUMENT ? tree.itemOf(document.body) : observed;
  const filter = run.isUnknown(attributeFilter) ? [] : [...(attributeFilter ?? [])];
  const watched = filter.length > 0 ? filter.slice(0, MOST_ATTRIBUTES) : ["class"];
  const addTo = (/** @type {Item} */ target) => tree.append(target, page.unknownContent("the new node"));
  const mark = (/** @type {Item} */ target) => {
    const name = watched[watched.length > 1 ? host.ask(watched.length, 0) : 0];
    tree.setAttribute(target, name, samples.change(target, name));
  };
  if (childList) changes.push(() => addTo(item));
  if (childList) removals.push(() => removeChild(item));
  if (attributes) changes.push(() => mark(item));
  if (subtree && item.isOpen && (attributes || childList))
    deepChanges.push(() => (attributes ? mark : addTo)(tree.itemOf(page.somewhereIn(item, "the changed element"))));
  if (!characterData) return;
  changes.push(() => {
    const text = item.type === tree.TEXT ? item : Object.assign(tree.itemOf(new Text("")), { parent: item });
    tree.setData(text, samples.change(text));
  });
}

/** What a selector has told the program of the unknown page. @type {Set<{ item: Item, selector: string, forget: () => void }>} */
const beliefs = new Set();

/** An answer that the program's own change may have overtaken would make a cycle of one that ends. @param {Item} item @param {string} selector @param {() => void} forget */
const believe = (item, selector, forget = () => {}) => void beliefs.add({ item, selector, forget });

/** @param {Item} item @param {string} selector */
function isBelieved(item, selector) {
  const classes = item.attributes.get("class");
  const hasClass = typeof classes === "string" && classes.split(" ").some((name) => `.${name}` === selector);
  return hasClass || [...beliefs].some((it) => it.item === item && it.selector === selector);
}

/** @param {string} selector @param {string} attribute */
const names = (selector, attribute) =>
  selector.includes(`[${attribute}`) || selector.includes({ class: ".", id: "#" }[attribute] ?? `[${attribute}`);

/** @param {Item} item @param {string} attribute */
const selectorsNaming = (item, attribute) =>
  [...beliefs].filter((it) => it.item === item && names(it.selector, attribute)).map((it) => it.selector);

/** For each element that was made for a list: its parent. @type {WeakMap<Item, Item>} */
const homes = new WeakMap();

/** @type {Map<string, { seesSiblings: boolean, seesState: boolean, looksAround: boolean }>} */
const reaches = new NativeMap();

/** What a selector depends on, besides its element's attributes. @param {string} selector */
function reachOf(selector) {
  const reach = reaches.get(selector) ?? {
    seesSiblings: /[+~]|:(?!scope)/.test(selector),
    seesState: /:(?!scope|not\(|is\(|where\()/.test(selector),
    looksAround: /[\s>+~:]/.test(selector.replace(/\[.*?\]|\s*,\s*/g, "")),
  };
  reaches.set(selector, reach);
  return reach;
}

/** @param {Item} item @param {string} selector @param {import("./tree.js").Change} change */
function mayUpset(item, selector, { target, attributeName, oldValue, classes, added = [], removed = [] }) {
  const { seesSiblings, seesState, looksAround } = reachOf(selector);
  // To move among its siblings matters only to a selector that looks at those.
  if (!attributeName && homes.get(item) === target && !seesSiblings) return false;
  if (seesState && (item.parent === target || holds(tree.lineage(target), item))) return true;
  const line = looksAround ? tree.lineage(item) : [];
  if (!attributeName) return some(line, (around) => holds(added, around) || holds(removed, around));
  const isStillThere = typeof oldValue === "string" && typeof target.attributes.get(attributeName) === "string";
  const isSpared =
    (isStillThere && !names(selector.replaceAll(`[${attributeName}]`, ""), attributeName)) ||
    (classes?.every((it) => typeof it === "string" && !selector.includes(it)) && !/\[class|\\/.test(selector));
  return (
    !isSpared &&
    names(selector, attributeName) &&
    (target === item || holds(line, target) || (!!target.isForeign && run.unknowns.isAbsent(item.node)))
  );
}

/** What was worked out from an element's unknown parts must be asked again. @param {Item} item */
function overtake({ isForeign, name, node }) {
  if (!isForeign) return;
  run.unknowns.forgetAnswersAbout(name);
  const members = require("../../unknown/value.js").factsOf(node)?.read;
  for (const key of members?.keys() ?? []) if (!/^(tag|node|local)Name$/.test(String(key))) members?.delete(key);
}

/** An attribute that means nothing to the browser can still change the styles that apply. @param {Item} item */
function overtakeLayout(item) {
  const members = require("../../unknown/value.js").factsOf(item.node)?.read?.keys() ?? [];
  if (members.some((key) => /^(offset|client|scroll|get|check|aria|attributes|outer)/.test(String(key))))
    overtake(item);
}

/** @param {(item: Item, selector: string) => boolean} isUpset */
function doubtBeliefs(isUpset) {
  for (const belief of beliefs) {
    if (!isUpset(belief.item, belief.selector)) continue;
    beliefs.delete(belief);
    belief.forget();
    overtake(belief.item);
  }
}

/** Most properties that are not modelled stand for an attribute. @param {Item} target @param {string} key @param {unknown} value */
function noteStored(target, key, value) {
  if (reflect(target, key, value)) return;
  const attributeName = key.replace(/^aria(?=[A-Z])/, "aria-").toLowerCase();
  /** @type {import("./tree.js").Change} */
  const change = { type: "attributes", target, attributeName };
  doubtBeliefs((item, selector) => mayUpset(item, selector.toLowerCase(), change));
}

tree.watchers.push((change) => {
  const { target, attributeName = "", added = [], oldValue } = change;
  for (const item of added.filter((it) => run.isUnknown(it.node) && !page.isTracked(it))) {
    page.track(item);
    // It has left a place that is not known.
    require("../../unknown/state.js").epoch++;
  }
  if (/^(aria|data)-/.test(attributeName)) overtakeLayout(target);
  else [...(attributeName ? [target] : tree.lineage(target)), ...added].forEach(overtake);
  if (run.isUnknown(oldValue)) run.unknowns.forgetAnswersAbout(run.unknowns.nameOf(oldValue));
  if (added.length > 0) run.unknowns.forgetAnswersAbout("innerHTML");
  if (!attributeName) run.unknowns.forgetAnswersAbout("the text of ");
  doubtBeliefs((item, selector) => mayUpset(item, selector, change));
});

// A method that is not modelled may change any attribute.
tree.unseen.push((item) => {
  for (const [name, value] of item.attributes)
    if (item.isForeign && (run.isUnknown(value) || samples.isTaken())) item.attributes.delete(name);
  overtake(item);
  doubtBeliefs((believed, selector) => believed === item && /[[:]/.test(selector));
});

/** How deep the elements lie that a list of the unknown page is given. */
const DEEPEST = 2;
/** By the element that was searched, then by selector. @type {Map<Item, Map<string, Item[]>>} */
const lists = new Map();
/** Each forgets that a selector has found nothing. @type {Array<() => void>} */
const emptyLists = [];

/**
 * One possible page is enough, so a list gets real children, which stay the same from lap to lap.
 * @param {Item} scope
 * @param {string} name A selector, or a member such as `children`.
 * @param {boolean} isMember
 * @param {boolean} [mayNest] Whether its items have such a list too, so that a walk down must be given an end.
 */
function listIn(scope, name, isMember, mayNest = true) {
  const parent = scope.type === tree.DOCUMENT ? tree.itemOf(document.body) : scope;
  const known = lists.get(parent) ?? lists.set(parent, new Map()).get(parent);
  const key = isMember ? "*" : name;
  if (!known?.has(key)) {
    const isDeep = mayNest && tree.lineage(parent).filter((it) => lists.has(it)).length > DEEPEST;
    const isFull = (isMember && parent.children.length > 1) || isDeep;
    const hasLength = (/** @type {number} */ length) => run.unknowns.departs("true", `${name}.length === ${length}`);
    const [usual, other] = samples.scene()?.isFull ? [2, 1] : [1, 2];
    const count = isFull || hasLength(0) ? 0 : hasLength(other) ? other : usual;
    const made = Array.from({ length: count }, (_, index) =>
      page.create(`${name}[${index}]`, null, true, isMember ? undefined : name),
    );
    for (const item of made) parent.children.push(Object.assign(item, { parent }));
    known?.set(key, made);
    if (count === 0 && !isMember && !isDeep) emptyLists.push(() => known?.delete(key));
    for (const item of isMember ? [] : made) {
      homes.set(item, parent);
      believe(item, name, () => made.splice(made.indexOf(item), 1));
    }
  }
  if (name === "childNodes" && samples.isTaken()) samples.addText([parent]);
  const found = isMember
    ? parent.children
    : tree.elementsUnder(parent).filter((item) => known?.get(key)?.includes(item));
  const nodes = found.filter(({ type }) => name === "childNodes" || type === tree.ELEMENT).map(({ node }) => node);
  return Object.defineProperty(nodes, "item", { value: (/** @type {number} */ index) => nodes[index] ?? null });
}

/**
 * On some sample pages an element has just the children in its list, a text among them.
 * @param {Item} item
 * @param {string} key Such as `firstChild`. A sibling is asked for only past the known ones.
 * @returns {unknown} Undefined if it stays unknown.
 */
function relativeOnSamplePage(item, key) {
  if (samples.scene()?.isFull !== false) return undefined;
  if (key.endsWith("Sibling")) return item.parent && lists.get(item.parent)?.has("*") ? null : undefined;
  const isAny = key === "firstChild" || key === "lastChild";
  return isAny ? (listIn(item, "childNodes", true).at(key === "firstChild" ? 0 : -1) ?? null) : undefined;
}

/** Another file may register the class of a custom element. @param {any} Type */
function defineIfElement(Type) {
  if (!Object.prototype.isPrototypeOf.call(HTMLElement, Type)) return;
  const { customElements } = require("./custom-elements.js");
  if (!customElements.getName(Type)) customElements.define(`element-${elements++}`, Type);
}

/** A custom element is written in markup, with attributes and children of its author's choosing. @param {object} made */
function putInMarkup(made) {
  const item = tree.items.get(made);
  if (item) item.isFromMarkup = item.isOpen = true;
}

run.samples = samples;

run.asElement = (value, key) => {
  if (typeof value !== "function" || !OF_ELEMENTS.test(key) || page.isTracked(tree.itemOf(value))) return false;
  page.track(tree.itemOf(value));
  return true;
};

run.relateNodes = (unknown, other) => {
  const [a, b] = [unknown, other].map((node) => tree.items.get(/** @type {object} */ (node)));
  if (!a?.isForeign || !b) return undefined;
  // A query would have given the program's own node, had it found that.
  const areKin = tree.lineage(a).includes(b) || tree.lineage(b).includes(a);
  const areSiblings = a !== b && [a, b].every((it) => a.parent?.children.includes(it));
  return !b.isForeign || areKin || areSiblings ? "apart" : "unrelated";
};

run.isPageWatched = () => changes.length > 0;

/** On a concrete page a lap costs little, so each change follows the last. Some cycles need two nodes. */
function planChanges() {
  const all = [...changes, ...removals, ...deepChanges].slice(0, MOST_CHANGES);
  if (!samples.isTaken()) return all.length > 1 ? [all[host.pickScene(all.length)]] : all;
  const ordered = [...changes, ...deepChanges, ...changes].slice(0, MOST_CHANGES);
  return removals.length > 0 && host.pickScene(2) === 1 ? [...removals] : ordered;
}

run.changePage = () => {
  const next = (planned ??= planChanges()).shift();
  next?.();
  return next !== undefined;
};

/** Those that are only moved bring nothing new. @type {WeakSet<Item>} */
const placed = new WeakSet();

/** Nor does a copy. @param {Item} copy @param {Item} original */
function noteCopy(copy, original) {
  const { factsOf } = require("../../unknown/value.js");
  factsOf(copy.node).classes = factsOf(original.node).classes ??= {};
  placed.add(copy);
}

/** @param {Item} item @returns {boolean} */
const hasUnknownParts = (item) =>
  !!item.isForeign ||
  [item.data, ...item.attributes.values()].some(run.isUnknown) ||
  item.children.some(hasUnknownParts);

// What is made of an unknown text may be just what a guard looks for. Only samples can show that it is not.
tree.watchers.push(({ target, added = [], attributeName }) => {
  const written = attributeName ? target.attributes.get(attributeName) : target.data;
  const isNew = (/** @type {Item} */ item) => hasUnknownParts(item) && !placed.has(item) && placed.add(item);
  if (
    added.filter(isNew).length === 0 &&
    !(run.isUnknown(written) && attributeName !== "class" && attributeName !== "style")
  )
    return;
  page.forgetAbsences();
  for (const forget of emptyLists.splice(0)) forget();
  run.unknowns.forgetAnswersAbout("");
});

module.exports = {
  believe,
  defineIfElement,
  isBelieved,
  listIn,
  noteCopy,
  noteStored,
  putInMarkup,
  relativeOnSamplePage,
  selectorsNaming,
  watch,
};
