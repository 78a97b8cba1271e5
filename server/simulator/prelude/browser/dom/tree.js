// The node tree behind the DOM's objects. Every change to it is reported to `watchers`.

const run = require("../../language/run.js");
const stale = require("./stale.js");

const ELEMENT = 1,
  TEXT = 3,
  COMMENT = 8,
  DOCUMENT = 9,
  FRAGMENT = 11;

/**
 * @typedef {object} Item
 * @property {any} node What the program holds.
 * @property {number} type
 * @property {string} name A tag in lower case, `#text` and the like, or how an element of the page was found.
 * @property {Item | null} parent
 * @property {Item[]} children
 * @property {Map<string, any>} attributes
 * @property {any} data The text of a text node or comment.
 * @property {boolean} [isOpen] It may have more children than we know.
 * @property {boolean} [isForeign] An element of the page: its tag, place and other attributes are unknown.
 * @property {boolean} [isAbove] Such an element that was reached from a node in it. It may be any ancestor of that node.
 * @property {string} [tag] In the search for starvation: that of such an element, if its selector names one.
 * @property {boolean} [isFromMarkup] The root, head or body, or a custom element that a witness has made: only its attributes are unknown.
 * @property {Set<string>} [unsure] The attributes that an unmodelled property may have set.
 * @property {boolean} [isPlaced] The program has put it where it is.
 * @property {boolean} [isTight] In an open parent, no unknown node lies between it and the known one before it, or the start.
 * @property {boolean} [endsTight] None lies after its last known child.
 * @property {boolean} [isParsed] It is in the text of the page.
 * @property {number} since When it was made, by the clock of `stale.js`.
 * @property {Map<string, number>} [renewed] When its children, or an attribute, were last set as a whole.
 * @property {Item} [host] The element that a shadow root belongs to.
 * @property {Item} [shadow]
 */
/**
 * @typedef {object} Change
 * @property {"childList" | "attributes" | "characterData"} type
 * @property {Item} target
 * @property {Item[]} [added]
 * @property {Item[]} [removed]
 * @property {Item} [previous]
 * @property {Item} [next]
 * @property {string} [attributeName]
 * @property {string} [property] The one style that changed.
 * @property {unknown[]} [classes] The only ones that were added or removed.
 * @property {unknown} [oldValue]
 */

/** @type {WeakMap<object, Item>} */
const items = new WeakMap();
/** @type {Array<(change: Change) => void>} */
const watchers = [];
/** Told of nodes that are about to be removed. They may change the tree. @type {Array<(leaving: Item[]) => void>} */
const farewells = [];
/** Told when something unmodelled may change a node. @type {Array<(item: Item, name: string) => void>} */
const unseen = [];
/** Run when a method of the DOM has made all its changes. @type {Array<() => void>} */
const reactions = [];

/** The document's elements, until the tree changes. @type {{ all: Item[], byId: Map<unknown, Item[]> } | undefined} */
let index;

/** @param {object} node @param {number} type @param {string} name @param {unknown} [data] */
function create(node, type, name, data) {
  /** @type {Item} */
  const item = { node, type, name, parent: null, children: [], attributes: new Map(), data, since: stale.now() };
  items.set(node, item);
  return item;
}

/** An unknown value is taken for an element of the page. @param {any} node @returns {Item} */
function itemOf(node) {
  const item = items.get(node);
  if (item) return item;
  if (run.isUnknown(node)) return require("./page-elements.js").adopt(node);
  throw new TypeError("The parameter is not of type 'Node'.");
}

/** @param {Change} change */
function report(change) {
  if (change.type === "childList" || change.attributeName === "id") index = undefined;
  for (const watcher of watchers) watcher(change);
}

function react() {
  for (const reaction of reactions.splice(0)) reaction();
}

/** The item and its ancestors. @param {Item} item */
function lineage(item) {
  const line = [item];
  for (let above = item.parent; above; above = above.parent) line[line.length] = above;
  return line;
}

/** @param {Item} item */
const rootOf = (item) => lineage(item).at(-1) ?? item;

/** @param {Item} item @returns {boolean} */
function isConnected(item) {
  const { type, host } = rootOf(item);
  return host ? isConnected(host) : type === DOCUMENT;
}

/** In document order. @param {Item} item @param {Item[]} [found] */
function descendants(item, found = []) {
  for (const child of item.children) {
    found.push(child);
    descendants(child, found);
  }
  return found;
}

/** The elements under `scope`, or those among them that may have an id. @param {Item} scope @param {string} [id] */
function elementsUnder(scope, id) {
  const find = () => descendants(scope).filter(({ type }) => type === ELEMENT);
  if (scope.type !== DOCUMENT) return find();
  if (!index) {
    const all = find();
    index = { all, byId: Map.groupBy(all, ({ attributes }) => idKey(attributes.get("id"))) };
  }
  return id === undefined || index.byId.has(null) ? index.all : (index.byId.get(id) ?? []);
}

/** @param {unknown} id */
const idKey = (id) => (run.isUnknown(id) ? null : (id ?? undefined));

/** @param {Item} item @param {number} offset @returns {Item | undefined} */
function sibling(item, offset) {
  const at = item.parent?.children.lastIndexOf(item) ?? -1;
  return at < 0 ? undefined : item.parent?.children[at + offset];
}

/** Whether unknown nodes may lie before the child at this index, or after the last. @param {Item} parent @param {number} at */
const hasGap = ({ isOpen, children, endsTight }, at) =>
  !!isOpen && !(at < children.length ? children[at].isTight : endsTight);

/** The first place from `at` on where an unknown node may lie, or the end. @param {Item} parent */
function firstGap(parent, at = 0) {
  while (at < parent.children.length && !hasGap(parent, at)) at++;
  return at;
}

/** @param {Item} parent @param {number} at @param {boolean} isGap */
function setGap(parent, at, isGap) {
  if (at < parent.children.length) parent.children[at].isTight = !isGap;
  else parent.endsTight = !isGap;
}

/** @param {Item} parent @param {number} at @param {Item[]} added @param {boolean[]} gaps Before and after them. */
function link(parent, at, added, [before, after]) {
  parent.children.splice(at, 0, ...added);
  for (const item of added) {
    item.parent = parent;
    item.isTight = true;
  }
  setGap(parent, at + added.length, after);
  setGap(parent, at, before || (after && added.length === 0));
}

/** @param {Item} item */
function unlink(item) {
  const { parent } = item;
  const at = parent?.children.indexOf(item) ?? -1;
  if (parent && at >= 0) {
    const isGap = hasGap(parent, at) || hasGap(parent, at + 1);
    parent.children.splice(at, 1);
    setGap(parent, at, isGap);
  }
  item.parent = null;
}

/**
 * The nearest known child in one direction, and whether an unknown one may be nearer.
 * @param {Item} parent
 * @param {number} from The index of the child that the walk starts before.
 * @param {number} step
 * @param {number} [type]
 */
function nearestChild(parent, from, step, type) {
  for (let at = from, isSure = true; ; at += step) {
    isSure &&= !hasGap(parent, at);
    /** @type {Item | undefined} */
    const found = parent.children[step > 0 ? at : at - 1];
    if (!found || !type || found.type === type) return { found, isSure };
  }
}

/** @param {Item} item */
function detach(item) {
  const { parent: target } = item;
  if (!target) return;
  for (const farewell of farewells) farewell([item]);
  if (item.parent !== target) {
    throw new DOMException("The node to be removed is no longer a child of this node.", "NotFoundError");
  }
  const [previous, next] = [sibling(item, -1), sibling(item, 1)];
  unlink(item);
  report({ type: "childList", target, removed: [item], previous, next });
}

/** A fragment gives up its children. @param {Item} item */
function take(item) {
  if (item.type !== FRAGMENT) {
    detach(item);
    return [item];
  }
  const removed = item.children.splice(0);
  for (const child of removed) child.parent = null;
  if (removed.length > 0) report({ type: "childList", target: item, removed });
  return removed;
}

/**
 * Puts `incoming` before `before`, or last, and removes `outgoing`, as one change.
 * @param {Item} target
 * @param {Item[]} incoming
 * @param {Item} [before]
 * @param {Item[]} [outgoing]
 * @param {"start" | "end" | "within"} [inGap] Where they go among the unknown nodes that may lie there.
 */
function splice(target, incoming, before, outgoing = [], inGap = "end") {
  if (lineage(target).some((ancestor) => incoming.includes(ancestor))) {
    throw new DOMException("The new child element contains the parent.", "HierarchyRequestError");
  }
  let next = before;
  while (next && incoming.includes(next)) next = sibling(next, 1);
  const added = incoming.flatMap(take);
  const isChild = (/** @type {Item} */ item) => item.parent === target;
  for (const farewell of farewells) farewell(outgoing.filter(isChild));
  const removed = outgoing.filter(isChild);
  const first = removed.length > 0 ? target.children.indexOf(removed[0]) : -1;
  const vacated = first < 0 ? undefined : [hasGap(target, first), hasGap(target, first + removed.length)];
  removed.forEach(unlink);
  const found = next ? target.children.indexOf(next) : -1;
  const at = found < 0 ? target.children.length : found;
  const isAnywhere = inGap === "within" || (next !== undefined && found < 0);
  const gaps = [inGap !== "start" && hasGap(target, at), inGap === "start" && hasGap(target, at)];
  link(target, at, added, isAnywhere ? [true, true] : (vacated ?? gaps));
  for (const item of added) item.isPlaced = true;
  const previous = target.children[at - 1];
  if (added.length + removed.length > 0) report({ type: "childList", target, added, removed, previous, next });
  react();
}

/** Adds a new node as the parser does, and leaves the reactions to the caller. @param {Item} target @param {Item} item */
function append(target, item) {
  const previous = target.children.at(-1);
  link(target, target.children.length, [item], [hasGap(target, target.children.length), false]);
  report({ type: "childList", target, added: [item], previous });
}

/** @param {Item} item @param {string} name */
const sinceOf = (item, name) => item.renewed?.get(name) ?? item.since;
/** @param {Item} item @param {string} name */
const isStale = (item, name) => stale.now() > 0 && stale.isStale(name, sinceOf(item, name));
/** Whether it may have other children than we know. @param {Item} item */
const mayHaveMore = (item) => !!item.isOpen || isStale(item, stale.CHILDREN);

/** @param {Item} item @param {string} name */
function renew(item, name) {
  if (stale.now() > 0) (item.renewed ??= new Map()).set(name, stale.now());
}

/** How hover names an element. @param {Item} item */
function describe({ name, attributes }) {
  const id = attributes.get("id");
  return typeof id === "string" ? `#${id}` : name;
}

/** @param {Item} target @param {Item[]} incoming */
function replaceAll(target, incoming) {
  const hadOthers = incoming.length + target.children.length === 0 && mayHaveMore(target);
  target.isOpen = false;
  renew(target, stale.CHILDREN);
  if (hadOthers) report({ type: "childList", target });
  splice(target, incoming, undefined, [...target.children]);
}

/** @param {unknown} value */
function toText(value) {
  const real = run.samples && run.isUnknown(value) ? run.samples.operand(value, true) : value;
  return run.isUnknown(real) ? real : `${real}`;
}

/** The value that this run has given it, stale or not. @param {Item} item @param {string} name */
function storedAttribute(item, name) {
  if ((item.isForeign || item.isFromMarkup) && !item.attributes.has(name)) {
    const sample = run.samples?.attribute(item, name);
    const any = () => require("../../unknown/index.js").unknownData(`the ${name} of ${item.name}`);
    item.attributes.set(name, sample === undefined ? any() : sample);
  }
  return item.attributes.get(name) ?? null;
}

/** @param {Item} item @param {string} name */
function getAttribute(item, name) {
  const value = storedAttribute(item, name);
  if (run.isUnknown(value) || !(isStale(item, name) || item.unsure?.has(name))) return value;
  return require("../../unknown/index.js").unknownData(`the ${name} of ${describe(item)}`);
}

/**
 * @param {Item} target
 * @param {string} attributeName
 * @param {unknown} value Text, or null to remove the attribute.
 * @param {string} [property] The one style or class that changes.
 * @param {unknown[]} [classes]
 */
function setAttribute(target, attributeName, value, property, classes) {
  const oldValue = getAttribute(target, attributeName);
  if (property === undefined) renew(target, attributeName);
  if (value === null && oldValue === null) return;
  // An element of the page keeps the null, since a missing entry stands for an unknown value.
  if (value === null && !target.isForeign && !target.isFromMarkup) target.attributes.delete(attributeName);
  else target.attributes.set(attributeName, value);
  report({ type: "attributes", target, attributeName, oldValue, property, classes });
  react();
}

/** @param {Item} target @param {unknown} data */
function setData(target, data) {
  const oldValue = target.data;
  target.data = toText(data ?? "");
  report({ type: "characterData", target, oldValue });
}

module.exports = {
  COMMENT,
  DOCUMENT,
  ELEMENT,
  FRAGMENT,
  TEXT,
  append,
  create,
  describe,
  descendants,
  detach,
  elementsUnder,
  farewells,
  firstGap,
  getAttribute,
  hasGap,
  isConnected,
  isStale,
  itemOf,
  items,
  lineage,
  link,
  mayHaveMore,
  nearestChild,
  react,
  reactions,
  replaceAll,
  rootOf,
  setAttribute,
  setData,
  sibling,
  sinceOf,
  splice,
  storedAttribute,
  toText,
  unseen,
  watchers,
};
