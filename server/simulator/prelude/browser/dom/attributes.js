// Views of an element's attributes: `classList`, `style` and `dataset`.

const run = require("../../language/run.js");
const { sameResult, toFlag, unknownData } = require("../../unknown/index.js");
const { getAttribute, isStale, setAttribute, storedAttribute, toText } = require("./tree.js");

/** @typedef {import("./tree.js").Item} Item */

/** @param {string} name */
const dashed = (name) => name.replace(/[A-Z]/g, (letter) => `-${letter.toLowerCase()}`);
/** @param {string} name */
const camelCase = (name) => name.replace(/-([a-z])/g, (_, letter) => letter.toUpperCase());

class DOMTokenList {
  #item;
  /** What has been set since the attribute became unknown. @type {Map<unknown, boolean>} */
  #known = new Map();

  /** @param {Item} item */
  constructor(item) {
    this.#item = item;
  }

  get value() {
    return getAttribute(this.#item, "class") ?? "";
  }

  set value(text) {
    this.#known.clear();
    setAttribute(this.#item, "class", toText(text));
  }

  /** Changes go to this, so that selectors still find the element. */
  get #stored() {
    return storedAttribute(this.#item, "class") ?? "";
  }

  /** @returns {string[]} */
  #tokens(text = this.value) {
    return run.isUnknown(text) ? text : [...new Set(/** @type {string} */ (text).split(/\s+/).filter(Boolean))];
  }

  /** @param {unknown[]} removed @param {unknown[]} added */
  #update(removed, added) {
    const classes = [...removed, ...added];
    if (run.samples) classes.forEach(run.samples.asName);
    const unknownPart = [this.#stored, ...classes].find(run.isUnknown);
    if (unknownPart) {
      for (const token of removed) this.#known.set(token, false);
      for (const token of added) this.#known.set(token, true);
      return setAttribute(this.#item, "class", unknownPart, undefined, classes);
    }
    if (added.length === 0 && !this.#item.attributes.has("class")) return;
    const kept = this.#tokens(this.#stored).filter((token) => !removed.includes(token));
    setAttribute(this.#item, "class", [...new Set([...kept, ...added])].join(" "), "class", classes);
  }

  get length() {
    return this.#tokens().length;
  }

  /** @param {unknown} given */
  contains(given) {
    const token = /** @type {string} */ (toText(given));
    const isKnown = !run.isUnknown(this.value) && (!run.isUnknown(token) || this.#tokens().length === 0);
    if (isKnown) return this.#tokens().includes(token);
    const { name } = this.#item;
    const isNamed = run.settings.isProbing && typeof token === "string";
    const subject = isNamed ? `${name}.classList.contains("${token}")` : `the class of ${name}`;
    return this.#known.get(token) ?? sameResult([this.value, "contains", token], () => unknownData(subject));
  }

  /** @param {unknown[]} tokens */
  add(...tokens) {
    this.#update([], tokens.map(toText));
  }

  /** @param {unknown[]} tokens */
  remove(...tokens) {
    this.#update(tokens.map(toText), []);
  }

  /** @param {unknown} token @param {unknown} [given] */
  toggle(token, given) {
    // A witness takes one answer for each, since only a change wakes an observer.
    const decide = (/** @type {any} */ flag) => (run.settings.isProbing && run.isUnknown(flag) ? toFlag(flag) : flag);
    const force = decide(given);
    if (!run.isUnknown(this.#stored) && ![token, force].some(run.isUnknown) && isStale(this.#item, "class")) {
      this[(force ?? !this.#tokens(this.#stored).includes(`${token}`)) ? "add" : "remove"](token);
      return force === undefined ? this.contains(token) : !!force;
    }
    const has = decide(this.contains(token));
    const open = [force ?? has, token].find(run.isUnknown);
    if (open) {
      this.#known.delete(token);
      setAttribute(this.#item, "class", unknownData(`the class of ${this.#item.name}`));
      return open;
    }
    const wanted = force === undefined ? !has : !!force;
    if (wanted !== has) this[wanted ? "add" : "remove"](token);
    return wanted;
  }

  /** @param {unknown} token @param {unknown} replacement */
  replace(token, replacement) {
    const has = this.contains(token);
    if (has) this.#update([token], [replacement]);
    return has;
  }

  /** @param {number} index */
  item(index) {
    return this.#tokens()[index] ?? null;
  }

  /** @param {(token: string) => void} callback */
  forEach(callback) {
    this.#tokens().forEach(callback);
  }

  [Symbol.iterator]() {
    return this.#tokens()[Symbol.iterator]();
  }

  toString() {
    return this.value;
  }
}

/**
 * Inline styles, with the attribute's value that they belong to.
 * @type {WeakMap<Item, { text: unknown, all: Map<string, unknown> }>}
 */
const styles = new WeakMap();

/** A browser gives a colour back as `rgb()`, however it was written in hex. @param {string} name @param {unknown} value */
function serialized(name, value) {
  if (typeof value !== "string" || name.startsWith("--") || value.includes("url(")) return value;
  return value.replace(/#([\da-f]{6}|[\da-f]{3})\b/gi, (_, /** @type {string} */ hex) => {
    const parts = hex.length === 3 ? [...hex].map((digit) => digit + digit) : (hex.match(/../g) ?? []);
    return `rgb(${parts.map((part) => parseInt(part, 16)).join(", ")})`;
  });
}

/** @param {Item} item */
function declarationsOf(item) {
  const text = item.attributes.get("style");
  const cached = styles.get(item);
  if (cached && cached.text === text) return cached.all;
  const pairs = typeof text === "string" ? [...text.matchAll(/([\w-]+)\s*:\s*([^;]*[^;\s])/g)] : [];
  /** @type {Map<string, unknown>} */
  const all = new Map(pairs.map(([, name, value]) => [name, serialized(name, value)]));
  styles.set(item, { text, all });
  return all;
}

/** @param {Item} item */
function styleOf(item) {
  /** @param {string} name */
  const getPropertyValue = (name) => {
    if (isStale(item, "style")) return unknownData(`the style of ${item.name}`);
    const isOpen = !run.giveUpPackage && run.isUnknown(getAttribute(item, "style"));
    return declarationsOf(item).get(name) ?? (isOpen ? unknownData(`the style of ${item.name}`) : "");
  };
  /** @param {string} name @param {unknown} given */
  const setProperty = (name, given) => {
    const value = serialized(name, toText(given ?? ""));
    if (value === getPropertyValue(name)) return;
    const all = declarationsOf(item).set(name, value);
    if (value === "" && !item.isForeign) all.delete(name);
    const open = [storedAttribute(item, "style"), value].find(run.isUnknown);
    const text = open ?? [...all].map(([key, each]) => `${key}: ${each};`).join(" ");
    styles.set(item, { text, all });
    setAttribute(item, "style", text, name);
  };
  const methods = {
    getPropertyValue,
    setProperty,
    removeProperty: (/** @type {string} */ name) => setProperty(name, ""),
  };
  return new Proxy(methods, {
    get(target, key) {
      if (key in target || typeof key === "symbol" || key === "then") return Reflect.get(target, key);
      return key === "cssText" ? (getAttribute(item, "style") ?? "") : getPropertyValue(dashed(key));
    },
    set(_, key, value) {
      if (key === "cssText") setAttribute(item, "style", toText(value));
      else setProperty(dashed(String(key)), value);
      return true;
    },
    has: () => true,
  });
}

/** @param {Item} item */
function datasetOf(item) {
  const nameOf = (/** @type {PropertyKey} */ key) => `data-${dashed(String(key))}`;
  const read = (/** @type {PropertyKey} */ key) => getAttribute(item, nameOf(key)) ?? undefined;
  return new Proxy(
    {},
    {
      get: (target, key) => (key in target || typeof key === "symbol" ? Reflect.get(target, key) : read(key)),
      set: (_, key, value) => (setAttribute(item, nameOf(key), toText(value)), true),
      deleteProperty: (_, key) => (setAttribute(item, nameOf(key), null), true),
      has: (_, key) => read(key) !== undefined,
      ownKeys: () =>
        [...item.attributes.keys()].filter((name) => name.startsWith("data-")).map((name) => camelCase(name.slice(5))),
      getOwnPropertyDescriptor: (_, key) =>
        read(key) === undefined ? undefined : { value: read(key), enumerable: true, configurable: true },
    },
  );
}

module.exports = { DOMTokenList, datasetOf, declarationsOf, styleOf };
