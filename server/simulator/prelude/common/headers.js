// Headers. Those that come from the network are unknown instead.

const run = require("../language/run.js");

/** @param {unknown} name */
const keyOf = (name) => `${name}`.toLowerCase();

class Headers {
  /** @type {Map<string, any>} */
  #values = new Map();
  /** Unknown headers that these began as a copy of. @type {any} */
  #others;

  /** @param {any} [init] */
  constructor(init) {
    if (run.isUnknown(init)) this.#others = init;
    else if (init)
      for (const [name, value] of init[Symbol.iterator] ? init : Object.entries(init)) this.append(name, value);
  }

  /** @param {unknown} name @param {unknown} value */
  append(name, value) {
    const old = this.#values.get(keyOf(name));
    const parts = old === undefined ? [value] : [old, value];
    this.set(name, parts.find(run.isUnknown) ?? parts.map(String).join(", "));
  }

  /** @param {unknown} name @param {unknown} value */
  set(name, value) {
    this.#values.set(keyOf(name), run.isUnknown(value) ? value : `${value}`.trim());
  }

  /** @param {unknown} name */
  get(name) {
    return this.#values.get(keyOf(name)) ?? this.#others?.[keyOf(name)] ?? null;
  }

  /** @param {unknown} name */
  has(name) {
    return this.#values.has(keyOf(name)) || (this.#others?.[keyOf(name)] ?? false);
  }

  /** @param {unknown} name */
  delete(name) {
    this.#values.delete(keyOf(name));
  }

  getSetCookie() {
    return this.#values.has("set-cookie") ? [this.get("set-cookie")] : [];
  }

  entries() {
    if (this.#others) require("../unknown/index.js").doubt("value", this.#others);
    return [...this.#values].sort(([a], [b]) => (a < b ? -1 : 1)).values();
  }

  keys() {
    return this.entries().map(([name]) => name);
  }

  values() {
    return this.entries().map(([, value]) => value);
  }

  /** @param {Function} callback @param {unknown} [receiver] */
  forEach(callback, receiver) {
    for (const [name, value] of this.entries()) callback.call(receiver, value, name, this);
  }

  [Symbol.iterator]() {
    return this.entries();
  }
}

require("./partial.js").nameClasses({ Headers });

module.exports = { Headers };
