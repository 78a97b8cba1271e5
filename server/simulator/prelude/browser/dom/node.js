// Node, and the kinds of node that have no attributes.

const run = require("../../language/run.js");
const { EventTarget, behaviors, handlerOf, setHandler } = require("../../common/event-target.js");
const { isHandlerName } = require("../platform.js");
const { unknown, unknownData } = require("../../unknown/index.js");
const stale = require("./stale.js");
const tree = require("./tree.js");

const { itemOf } = tree;
/** @typedef {import("./tree.js").Item} Item */

const page = () => require("./page-elements.js");
/** Unmodelled members that change the node or fire its events. */
const CHANGING =
  /^(set|remove|insert|delete|replaceData|move|show|hide|close|toggle|write|exec|step|attributes$|part$|relList$)/;
/** Those that are data, which may be falsy, or give it. */
const DATA = /^(offset|client|scroll[A-Z]|natural|getBounding|getClientRects|getContext|cookie|title|referrer|URL)/;

const CONTROL = /^(button|fieldset|input|output|select|textarea)$/;

const COLLECTIONS = new Map([
  ["#document.forms", "form"],
  ["#document.images", "img"],
  ["#document.links", "a[href], area[href]"],
  ["#document.scripts", "script"],
  ["form.elements", "button, fieldset, input, object, output, select, textarea"],
]);

/** Members of text nodes and shadow roots. */
const OF_OTHER_NODES = /^(wholeText|(insert|delete|replace|substring)Data|activeElement|(adoptedS|s)tyleSheets)$/;

/** @param {Item} item @param {string} key */
function isMember({ type, name }, key) {
  const { ofDocument, ofEveryElement, ofSomeElements } = require("./members.js");
  if (type === tree.DOCUMENT) return ofDocument(key);
  if (type !== tree.ELEMENT && OF_OTHER_NODES.test(key)) return true;
  return ofEveryElement(key) || (ofSomeElements(key) && !/^(div|span|p|section|ul|h\d|#.*|.*-.*)$/.test(name));
}

/** @param {Item} item @param {string} key */
function noteUnmodelled(item, key) {
  require("../listeners.js").noteUse(key);
  if (CHANGING.test(key)) for (const note of tree.unseen) note(item, key);
}

/** A form's control, or a form of the document, by its name. It hides a member. @param {Item} item @param {string} key */
function namedIn(item, key) {
  if (item.name !== "form" && (item.type !== tree.DOCUMENT || isMember(item, key))) return undefined;
  const isNamed = (/** @type {Item} */ { name, attributes }) =>
    item.name === "form"
      ? CONTROL.test(name) && (attributes.get("name") === key || attributes.get("id") === key)
      : /^(form|img)$/.test(name) && attributes.get("name") === key;
  const named = tree.elementsUnder(item).filter(isNamed);
  return named.length > 1 ? unknown(`${tree.describe(item)}.${key}`, { exists: true }) : named[0]?.node;
}

/** A name that no class gives to a node: a member of SVG, or what other code has stored. @param {Item} item @param {string} key */
function otherProperty(item, key) {
  if (/^(then|toJSON)$/.test(key)) return undefined;
  const isDrawn = item.isParsed && key[0] !== "_" && tree.lineage(item).some(({ name }) => /^(svg|math)$/.test(name));
  const isStored = stale.mayHaveChanged(key, item.since);
  if (!isDrawn && !isStored) return undefined;
  return unknown(`${tree.describe(item)}.${key}`, { isLikelyTruthy: isStored ? false : undefined });
}

/** The properties that an entry's setup has put on nodes. @type {Array<[node: any, key: string]>} */
const stored = [];

/** @type {Set<string>} */
const measures = new Set();

/** To a witness, a size that has been read holds only until the page changes. @param {string} key */
function watchLayout(key) {
  if (measures.size === 0) tree.watchers.push(() => measures.forEach((it) => run.unknowns.forgetAnswersAbout(it)));
  measures.add(key);
}

/** Supplies the `on…` properties, and an unknown value for each real member that the classes lack. */
const otherMembers = new Proxy(Object.create(EventTarget.prototype), {
  has: (target, key) => key in target || isHandlerName(key),
  get(target, key, receiver) {
    const item = tree.items.get(receiver);
    if (key in target || typeof key === "symbol" || !item) return Reflect.get(target, key, receiver);
    if (isHandlerName(key)) return handlerOf(receiver, key.slice(2))?.callback ?? null;
    const named = key[0] === "_" ? undefined : namedIn(item, key);
    if (named) return named;
    const selector = COLLECTIONS.get(`${item.name}.${key}`);
    // A control can name its form from outside it.
    const hasOutsider = () => tree.elementsUnder(tree.rootOf(item)).some(({ attributes }) => attributes.has("form"));
    if (selector && !(item.name === "form" && hasOutsider())) return require("./family.js").findLive(item, selector);
    if (!isMember(item, key)) return otherProperty(item, key);
    if (run.settings.isProbing && (key === "createTreeWalker" || key === "createNodeIterator"))
      return require("./walkers.js")[key];
    noteUnmodelled(item, key);
    if (!DATA.test(key)) require("../page.js").noteUnseenCode(key);
    if (run.settings.isProbing && /^(offset|client|scroll|getBounding)/.test(key)) watchLayout(key);
    return unknown(`${item.name.replace("#", "")}.${key}`, { isData: DATA.test(key) });
  },
  set(target, key, value, receiver) {
    if (isHandlerName(key)) return (setHandler(receiver, String(key).slice(2), value), true);
    const item = tree.items.get(receiver);
    const isOfElement = item && typeof key === "string" && !key.startsWith("_") && isMember(item, key);
    if (isOfElement && !(run.settings.isProbing && require("./probe-members.js").reflect(item, key, value))) {
      require("../listeners.js").noteUse(key);
      // Most such properties stand for an attribute.
      if (!key.startsWith("scroll")) for (const note of tree.unseen) note(item, key);
      (item.unsure ??= new Set()).add(key.replace(/^aria(?=[A-Z])/, "aria-").toLowerCase());
    }
    if (run.isSettingUp && item && typeof key === "string" && !key.startsWith("__")) stored.push([receiver, key]);
    return Reflect.set(target, key, value, receiver);
  },
});

/** Radio buttons share a name, and then it gives a list. @param {Item[]} items @param {unknown} name */
function itemNamed(items, name) {
  const named = items.filter(({ attributes }) => attributes.get("id") === name || attributes.get("name") === name);
  if (named.length < 2 && !run.isUnknown(name)) return named[0]?.node;
  require("../page.js").noteUnseenCode();
  return unknown("the named elements", { leadsTo: named.map(({ node }) => node) });
}

/** A list of nodes. @param {() => Item[]} find @param {Item} [scope] What it follows, if it is live. @returns {any} */
function liveList(find, scope) {
  const read = () => {
    const isStale = scope && !run.isSettingUp && tree.isStale(scope, stale.CHILDREN);
    if (isStale) run.unknowns.doubt("value", `the children of ${tree.describe(scope)}`);
    return find();
  };
  const nodes = () => read().map(({ node }) => node);
  return new Proxy([], {
    get(target, key) {
      if (key === "item") return (/** @type {number} */ index) => read()[index]?.node ?? null;
      if (key === "length") return read().length;
      if (key === "namedItem" && scope) return (/** @type {unknown} */ name) => itemNamed(read(), name) ?? null;
      if (scope && typeof key === "string" && !(key in target) && !/^(\d+|then|toJSON)$/.test(key))
        return itemNamed(read(), key);
      return typeof key === "string" && /^\d+$/.test(key) ? read()[+key]?.node : Reflect.get(target, key);
    },
    has: (_, key) => key in nodes(),
  });
}

/** @param {Item} item @param {string} key @param {number} offset @param {number} [type] */
function neighbor(item, key, offset, type) {
  const { parent } = item;
  if (!parent) return null;
  const at = parent.children.lastIndexOf(item);
  const { found, isSure } =
    at < 0 ? { isSure: !parent.isOpen } : tree.nearestChild(parent, offset > 0 ? at + 1 : at, offset, type);
  if (tree.isStale(parent, stale.CHILDREN)) return found ? page().perhaps(found, key) : page().relative(item, key);
  // A witness needs only one possible page, which may have nothing else between the known nodes, or beyond the program's own.
  const isEnough = run.settings.isProbing && (found || item.isPlaced);
  return isSure || isEnough ? (found?.node ?? null) : page().relative(item, key);
}

/** @param {Item} item @param {string} key @param {number} [type] */
function lastIn(item, key, type) {
  const { found, isSure } = tree.nearestChild(item, item.children.length, -1, type);
  const isKnown = !tree.isStale(item, stale.CHILDREN) && (isSure || (run.settings.isProbing && found));
  return isKnown ? (found?.node ?? null) : page().relative(item, key);
}

/** Gives it back. To a witness, a node of the page gets a place once another is put beside it. @param {Item} item @param {Item | null} parent */
function asAnchor(item, parent) {
  if (run.settings.isProbing && item.isForeign && parent) require("./probe-places.js").place(item, parent);
  return item;
}

/** Of a node that was found in the page, only an ancestor is known until its parent is asked for. @param {Item} item */
function trueParentOf(item) {
  if (item.parent?.children.includes(item) === false && !run.settings.isProbing) page().parentOf(item);
  return item.parent;
}

/** @param {Item} item @param {Item[]} incoming */
function spliceBefore(item, incoming, parent = trueParentOf(item)) {
  if (parent) tree.splice(parent, incoming, asAnchor(item, parent));
}

/** Puts nodes right after an item, or instead of it. @param {Item} item @param {Item[]} incoming @param {Item[]} [outgoing] */
function spliceAfter(item, incoming, outgoing = [], parent = trueParentOf(item)) {
  const inGap = parent?.children.includes(asAnchor(item, parent)) ? "start" : "within";
  if (parent) tree.splice(parent, incoming, tree.sibling(item, 1), outgoing, inGap);
}

/** @param {Item} item @returns {any} */
function textOf(item) {
  if (item.data !== undefined) return item.data;
  const all = [item, ...tree.descendants(item)];
  if (all.some(tree.mayHaveMore)) {
    if (!run.samples?.isTaken()) return unknownData(`the text of ${item.name}`);
    run.samples.addText(all);
    all.splice(1, Infinity, ...tree.descendants(item));
  }
  const parts = all.filter(({ type }) => type === tree.TEXT).map(({ data }) => data);
  return parts.find(run.isUnknown) ?? parts.join("");
}

/** @param {Item} parent @param {unknown} child */
function childOf(parent, child) {
  const item = itemOf(child);
  if (item.parent === parent || item.isForeign) return item;
  throw new DOMException("The node is not a child of this node.", "NotFoundError");
}

class Node extends EventTarget {
  /** @param {number} type @param {string} name @param {unknown} [data] */
  constructor(type, name, data) {
    super();
    behaviors.set(this, require("./dispatch.js").behaviorOf(tree.create(this, type, name, data)));
  }

  get nodeType() {
    return itemOf(this).type;
  }

  get nodeName() {
    const { type, name } = itemOf(this);
    return type === tree.ELEMENT ? name.toUpperCase() : name;
  }

  /** @returns {object | null} */
  get ownerDocument() {
    return itemOf(this).type === tree.DOCUMENT ? null : require("./document.js").document;
  }

  get isConnected() {
    const item = itemOf(this);
    return tree.isStale(item, stale.CHILDREN)
      ? unknownData(`${tree.describe(item)}.isConnected`)
      : tree.isConnected(item);
  }

  get parentNode() {
    const item = itemOf(this);
    const isPlaced = !item.parent || item.parent.children.includes(item);
    if (!isPlaced) return page().parentOf(item);
    if (run.isSettingUp || !tree.isStale(item, stale.CHILDREN)) return item.parent?.node ?? null;
    return item.parent ? page().perhaps(item.parent, "parentNode") : unknown(`${item.name}.parentNode`);
  }

  get parentElement() {
    return itemOf(this).parent?.type === tree.ELEMENT ? this.parentNode : null;
  }

  get childNodes() {
    const item = itemOf(this);
    return tree.mayHaveMore(item) ? page().list(item, "childNodes", true) : liveList(() => item.children, item);
  }

  get firstChild() {
    const item = itemOf(this);
    const isKnown = !tree.isStale(item, stale.CHILDREN) && !tree.hasGap(item, 0);
    return isKnown ? (item.children[0]?.node ?? null) : page().relative(item, "firstChild");
  }

  get lastChild() {
    return lastIn(itemOf(this), "lastChild");
  }

  get previousSibling() {
    return neighbor(itemOf(this), "previousSibling", -1);
  }

  get nextSibling() {
    return neighbor(itemOf(this), "nextSibling", 1);
  }

  get nodeValue() {
    return itemOf(this).data ?? null;
  }

  set nodeValue(value) {
    if (itemOf(this).data !== undefined) tree.setData(itemOf(this), value);
  }

  get textContent() {
    return textOf(itemOf(this));
  }

  set textContent(value) {
    const item = itemOf(this);
    if (item.data !== undefined) tree.setData(item, value);
    else tree.replaceAll(item, (value ?? "") === "" ? [] : [itemOf(new Text(value))]);
  }

  hasChildNodes() {
    const { children, isOpen, name } = itemOf(this);
    if (tree.isStale(itemOf(this), stale.CHILDREN)) return unknownData(`the children of ${name}`);
    return children.length > 0 || (isOpen ? unknownData(`the children of ${name}`) : false);
  }

  getRootNode() {
    return tree.rootOf(itemOf(this)).node;
  }

  /** @param {unknown} other */
  contains(other) {
    if (other === null) return false;
    const [item, line] = [itemOf(this), tree.lineage(itemOf(other))];
    const mayContain = (item.isForeign || item.isParsed) && line.some(({ isForeign }) => isForeign);
    return line.includes(item) || (mayContain ? unknownData(`${item.name}.contains()`) : false);
  }

  /** @param {unknown} child */
  appendChild(child) {
    return this.insertBefore(child, null);
  }

  /** @param {unknown} child @param {unknown} reference */
  insertBefore(child, reference) {
    const [item, incoming] = [itemOf(this), [itemOf(child)]];
    if (reference) spliceBefore(childOf(item, reference), incoming, item);
    else tree.splice(item, incoming);
    return child;
  }

  /** @param {unknown} child @param {unknown} old */
  replaceChild(child, old) {
    const outgoing = childOf(itemOf(this), old);
    spliceAfter(outgoing, [itemOf(child)], [outgoing], itemOf(this));
    return old;
  }

  /** @param {unknown} child */
  removeChild(child) {
    tree.detach(childOf(itemOf(this), child));
    tree.react();
    return child;
  }

  normalize() {
    for (const item of tree.descendants(itemOf(this)).filter(({ type }) => type === tree.TEXT)) {
      const previous = tree.sibling(item, -1);
      if (previous?.type === tree.TEXT && item.data !== "") previous.node.appendData(item.data);
      if (previous?.type === tree.TEXT || item.data === "") tree.detach(item);
    }
  }

  /** @param {unknown} [deep] @returns {any} */
  cloneNode(deep) {
    const { type, name, data, attributes, children, isForeign, isOpen } = itemOf(this);
    if (isForeign) return page().copyOf(itemOf(this)).node;
    const Kind = /** @type {any} */ (this.constructor);
    const copy = itemOf(type === tree.ELEMENT ? require("./document.js").document.createElement(name) : new Kind(data));
    for (const [key, value] of attributes) tree.setAttribute(copy, key, value);
    if (deep)
      tree.splice(
        Object.assign(copy, { isOpen }),
        children.map(({ node }) => itemOf(node.cloneNode(true))),
      );
    return copy.node;
  }
}
Object.setPrototypeOf(Node.prototype, otherMembers);
for (const kind of /** @type {const} */ (["ELEMENT", "TEXT", "COMMENT", "DOCUMENT", "FRAGMENT"])) {
  const name = kind === "FRAGMENT" ? "DOCUMENT_FRAGMENT_NODE" : `${kind}_NODE`;
  for (const owner of [Node, Node.prototype]) Object.defineProperty(owner, name, { value: tree[kind] });
}

class CharacterData extends Node {
  get data() {
    return itemOf(this).data;
  }

  set data(value) {
    tree.setData(itemOf(this), value);
  }

  get length() {
    return this.data.length;
  }

  /** @param {unknown} more */
  appendData(more) {
    this.data = [this.data, more].find(run.isUnknown) ?? this.data + more;
  }
}

class Text extends CharacterData {
  constructor(/** @type {unknown} */ data = "") {
    super(tree.TEXT, "#text", tree.toText(data));
  }

  /** @param {number} offset */
  splitText(offset) {
    const [item, rest] = [itemOf(this), new Text(this.data.slice(offset))];
    this.data = this.data.slice(0, offset);
    spliceAfter(item, [itemOf(rest)]);
    return rest;
  }
}

class Comment extends CharacterData {
  constructor(/** @type {unknown} */ data = "") {
    super(tree.COMMENT, "#comment", tree.toText(data));
  }
}

module.exports = {
  CharacterData,
  Comment,
  Node,
  Text,
  lastIn,
  liveList,
  namedIn,
  neighbor,
  noteUnmodelled,
  spliceAfter,
  spliceBefore,
  stored,
};
