// The document. Without the page's text, its head and body hold the rest of the page, which is unknown.

const run = require("../../language/run.js");
const { CustomEvent, Event, setHandler } = require("../../common/event-target.js");
const { DocumentFragment, Element, HTMLElement, custom } = require("./element.js");
const { Child, Parent, mixInto } = require("./family.js");
const { CharacterData, Comment, Node, Text } = require("./node.js");
const tree = require("./tree.js");
require("../window.js");

/** @param {unknown} parent @param {string} name */
const childOf = (parent, name) =>
  (parent ? tree.itemOf(parent).children.find((child) => child.name === name)?.node : undefined) ?? null;

class Document extends Node {
  constructor() {
    super(tree.DOCUMENT, "#document");
  }

  get documentElement() {
    return childOf(this, "html");
  }

  get head() {
    return childOf(this.documentElement, "head");
  }

  get body() {
    return childOf(this.documentElement, "body");
  }

  get defaultView() {
    return globalThis;
  }

  get readyState() {
    return require("../page.js").readyState();
  }

  get currentScript() {
    return require("../page.js").currentScript();
  }

  get activeElement() {
    if (require("./stale.js").now() > 0) return require("./page-elements.js").find(tree.itemOf(this), ":focus");
    return require("./interaction.js").focused()?.node ?? this.body;
  }

  /** Frames are simulated, so the page is in view. */
  get hidden() {
    return false;
  }

  get visibilityState() {
    return "visible";
  }

  /** @param {unknown} name @returns {any} */
  createElement(name) {
    if (run.isUnknown(name)) return require("./page-elements.js").unknownContent(name).node;
    const tag = `${name}`.toLowerCase();
    const Kind = [...custom.names].find(([, each]) => each === tag)?.[0];
    const element = Kind ? new Kind() : new HTMLElement(tag);
    if (tag === "script") require("./scripts.js").watch(element);
    return element;
  }

  /** @param {unknown} _namespace @param {unknown} name */
  createElementNS(_namespace, name) {
    return this.createElement(name);
  }

  /** @param {unknown} data */
  createTextNode(data) {
    return new Text(data);
  }

  /** @param {unknown} data */
  createComment(data) {
    return new Comment(data);
  }

  createDocumentFragment() {
    return new DocumentFragment();
  }

  /** @param {InstanceType<typeof Node>} node @param {unknown} [deep] */
  importNode(node, deep) {
    return node.cloneNode(deep);
  }

  /** @param {unknown[]} parts */
  write(...parts) {
    require("./scripts.js").write(parts);
  }

  /** @param {unknown[]} parts */
  writeln(...parts) {
    this.write(...parts);
  }

  /** @param {string} kind */
  createEvent(kind) {
    const event = new (kind === "CustomEvent" ? CustomEvent : Event)("");
    /** @param {unknown} type @param {boolean} bubbles @param {boolean} cancelable @param {unknown} detail */
    const initialize = (type, bubbles, cancelable, detail) =>
      Object.assign(event, { detail }).initEvent(type, bubbles, cancelable);
    return Object.assign(event, { initCustomEvent: initialize, initMouseEvent: initialize, initUIEvent: initialize });
  }
}

mixInto(Parent, [Document, DocumentFragment, Element]);
mixInto(Child, [CharacterData, Element]);

const document = new Document();
const [html, head, body] = ["html", "head", "body"].map((name) => new HTMLElement(name));
for (const [parent, child] of [
  [document, html],
  [html, head],
  [html, body],
].map((pair) => pair.map(tree.itemOf))) {
  parent.children.push(Object.assign(child, { parent, isOpen: child.name !== "html", isFromMarkup: true }));
}

// Markup can hold code too.
tree.watchers.push(({ target, attributeName = "" }) => {
  if (require("../platform.js").isHandlerName(attributeName)) {
    const code = target.attributes.get(attributeName);
    const handler =
      (typeof code === "string" && require("../page.js").hooks.compileHandler?.(code)) ||
      ((/** @type {unknown} */ event) => new Function("event", code).call(target.node, event));
    setHandler(target.node, attributeName.slice(2), code && handler);
  }
});

function Image() {
  return new HTMLElement("img");
}

module.exports = { Comment, Document, DocumentFragment, Element, HTMLElement, Image, Node, Text, document };
