// Elements. One class serves every tag, but for the properties in `reflection.js`.

const run = require("../../language/run.js");
const { unknownData } = require("../../unknown/index.js");
const { Node } = require("./node.js");
const reflection = require("./reflection.js");
const tree = require("./tree.js");

const { hasAttribute, toName } = reflection;
const { getAttribute, itemOf, setAttribute, toText } = tree;
/** @typedef {import("./tree.js").Item} Item */

const attributes = () => require("./attributes.js");
const controls = () => require("./controls.js");
const interaction = () => require("./interaction.js");

/** What an element holds besides attributes. @type {WeakMap<Item, Record<string, any>>} */
const extras = new WeakMap();

/** @param {unknown} element */
function extrasOf(element) {
  const item = itemOf(element);
  const found = extras.get(item) ?? {};
  extras.set(item, found);
  return found;
}

/** @type {Record<string, string>} */
const INSERTIONS = { beforebegin: "before", afterbegin: "prepend", beforeend: "append", afterend: "after" };

class DocumentFragment extends Node {
  constructor() {
    super(tree.FRAGMENT, "#document-fragment");
  }
}

class Element extends Node {
  /** @param {string} name */
  constructor(name) {
    super(tree.ELEMENT, name);
  }

  get tagName() {
    return this.nodeName;
  }

  get localName() {
    return itemOf(this).name;
  }

  get classList() {
    return (extrasOf(this).classList ??= new (attributes().DOMTokenList)(itemOf(this)));
  }

  get dataset() {
    return (extrasOf(this).dataset ??= attributes().datasetOf(itemOf(this)));
  }

  get style() {
    return (extrasOf(this).style ??= attributes().styleOf(itemOf(this)));
  }

  set style(text) {
    this.setAttribute("style", text);
  }

  get text() {
    if (/^(script|a|title)$/.test(itemOf(this).name)) return this.textContent;
    return Reflect.get(Node.prototype, "text", this);
  }

  set text(text) {
    if (/^(script|a|title)$/.test(itemOf(this).name)) this.textContent = text;
    else Reflect.set(Node.prototype, "text", text, this);
  }

  get innerText() {
    return this.textContent;
  }

  set innerText(text) {
    this.textContent = text;
  }

  get outerHTML() {
    return require("./html.js").serialize([itemOf(this)]);
  }

  set outerHTML(html) {
    /** @type {any} */ (this).replaceWith(
      ...require("./html.js")
        .parse(html, itemOf(this).parent)
        .map(({ node }) => node),
    );
  }

  get value() {
    const item = itemOf(this);
    const fallback = () => {
      if (item.name === "select") return unknownData("select.value");
      if (/^(checkbox|radio)$/.test(item.name === "input" ? controls().typeOf(item) : "")) return "on";
      return /^(textarea|option|output)$/.test(item.name) ? this.textContent : "";
    };
    return controls().read(item, "value", () => this.getAttribute("value") ?? fallback());
  }

  set value(value) {
    controls().writeValue(itemOf(this), value);
  }

  get checked() {
    return controls().read(itemOf(this), "checked", () => hasAttribute(this, "checked"));
  }

  set checked(value) {
    controls().write(itemOf(this), "checked", run.isUnknown(value) ? value : !!value);
  }

  /** A template's children stand for its content. */
  get content() {
    if (itemOf(this).name !== "template") return extrasOf(this).content ?? this.getAttribute("content") ?? undefined;
    const fragment = (extrasOf(this).content ??= new DocumentFragment());
    if (itemOf(this).children.length > 0) tree.replaceAll(itemOf(fragment), [...itemOf(this).children]);
    return fragment;
  }

  set content(value) {
    extrasOf(this).content = value;
  }

  get shadowRoot() {
    const root = itemOf(this).shadow?.node;
    return root?.mode === "open" ? root : null;
  }

  /** @param {{ mode: string }} init */
  attachShadow({ mode }) {
    const root = Object.assign(new DocumentFragment(), { mode, host: this });
    itemOf(this).shadow = Object.assign(itemOf(root), { host: itemOf(this) });
    return root;
  }

  /** @param {unknown} name */
  getAttribute(name) {
    return getAttribute(itemOf(this), toName(name));
  }

  getAttributeNames() {
    return [...itemOf(this).attributes.keys()];
  }

  /** @param {unknown} name */
  hasAttribute(name) {
    return hasAttribute(this, name);
  }

  /** @param {unknown} name @param {unknown} value */
  setAttribute(name, value) {
    setAttribute(itemOf(this), toName(name), toText(value));
  }

  /** @param {unknown} name */
  removeAttribute(name) {
    setAttribute(itemOf(this), toName(name), null);
  }

  /** @param {unknown} name @param {unknown} [force] */
  toggleAttribute(name, force) {
    const has = hasAttribute(this, name);
    const wanted = force === undefined ? !has : !!force;
    if (wanted !== has) setAttribute(itemOf(this), toName(name), wanted ? "" : null);
    return wanted;
  }

  /** @param {unknown} selector */
  matches(selector) {
    const item = itemOf(this);
    if (item.isForeign && typeof selector === "string" && run.settings.isProbing)
      return (
        require("./selectors.js").matchesByPresence(item, selector) ??
        require("./page-elements.js").matches(item, selector)
      );
    return item.isForeign || require("./selectors.js").isStale(selector, item)
      ? unknownData(`${item.name}.matches()`)
      : require("./selectors.js").compile(selector, item)(item);
  }

  /** @param {unknown} selector */
  closest(selector) {
    const line = tree.lineage(itemOf(this));
    const test = require("./selectors.js").compile(selector, line[0]);
    const found = line.find((item) => item.isForeign || test(item));
    const page = () => require("./page-elements.js");
    if (found?.isForeign) return page().closest(found, `${selector}`);
    if (!require("./selectors.js").isStale(selector, line[0])) return found?.node ?? null;
    return found ? page().perhaps(found, selector) : page().find(tree.rootOf(line[0]), selector);
  }

  /** @param {unknown} position @param {unknown} element */
  insertAdjacentElement(position, element) {
    /** @type {any} */ (this)[INSERTIONS[toName(position)]](element);
    return element;
  }

  /** @param {unknown} position @param {unknown} text */
  insertAdjacentText(position, text) {
    this.insertAdjacentElement(position, toText(text));
  }

  /** @param {unknown} position @param {unknown} html */
  insertAdjacentHTML(position, html) {
    const context = /^(beforebegin|afterend)$/.test(toName(position)) ? itemOf(this).parent : itemOf(this);
    for (const { node } of require("./html.js").parse(html, context)) this.insertAdjacentElement(position, node);
  }

  click() {
    interaction().click(itemOf(this));
  }

  focus() {
    interaction().focus(itemOf(this));
  }

  blur() {
    interaction().blur(itemOf(this));
  }

  requestSubmit() {
    interaction().submit(itemOf(this));
  }

  reset() {
    interaction().reset(itemOf(this));
  }
}

Object.defineProperties(Element.prototype, reflection.ofEveryTag);

/**
 * Set by `custom-elements.js`. `construct` gives the element that a class's constructor builds or upgrades.
 * @type {{ construct?: (Kind: Function) => any, upgrade?: (root: unknown) => void, names: Map<any, string> }}
 */
const custom = { names: new Map() };

class HTMLElement extends Element {
  /** @param {string} [name] */
  constructor(name) {
    const upgraded = custom.construct?.(new.target);
    if (upgraded) return upgraded;
    const tag = custom.names.get(new.target) ?? name;
    if (tag === undefined) throw new TypeError("Illegal constructor");
    super(tag);
    if (new.target === HTMLElement) Object.setPrototypeOf(this, prototypeOf(tag));
  }
}

/** @type {Map<string | undefined, object>} */
const prototypes = new Map();

/** @param {string} [tag] Without one, it has the properties of every tag. */
function prototypeOf(tag) {
  // By its constructor, a prototype is known to be the platform's.
  const constructor = { value: HTMLElement, writable: true, configurable: true };
  const prototype =
    prototypes.get(tag) ?? Object.create(HTMLElement.prototype, { ...reflection.ofTag(tag), constructor });
  prototypes.set(tag, prototype);
  return prototype;
}

module.exports = { DocumentFragment, Element, HTMLElement, custom, prototypeOf };
