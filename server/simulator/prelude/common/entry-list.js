// The list of named values that `URLSearchParams` and `FormData` both are.

const { becomeUnknown, tolerateUnknowns } = require("./partial.js");

/** @typedef {[name: string, value: any]} Entry */
/**
 * @typedef {object} Store
 * @property {Entry[]} entries
 * @property {(value: any, filename?: string) => unknown} convert
 * @property {() => void} [onChange]
 * @property {object} [owner] The object that the list is a view of.
 */

/** @type {WeakMap<object, Store>} */
const stores = new WeakMap();
const storeOf = /** @type {(list: object) => Store} */ (stores.get.bind(stores));

/** @param {object} list @param {(entries: Entry[]) => Entry[]} change */
function update(list, change) {
  const store = storeOf(list);
  store.entries = change(store.entries);
  store.onChange?.();
}

/** @param {object} list @param {unknown} name @param {unknown} value @returns {(entry: Entry) => boolean} */
function matcher(list, name, value) {
  const key = `${name}`,
    wanted = value === undefined ? value : storeOf(list).convert(value);
  return (entry) => entry[0] === key && (wanted === undefined || entry[1] === wanted);
}

class EntryList {
  /** @param {Store["convert"]} convert */
  constructor(convert) {
    stores.set(this, { entries: [], convert });
  }

  /** @param {string} name @param {unknown} value @param {string} [filename] */
  append(name, value, filename) {
    const { entries, convert, onChange } = storeOf(this);
    entries.push([`${name}`, convert(value, filename)]);
    onChange?.();
  }

  /** @param {string} name @param {unknown} value @param {string} [filename] */
  set(name, value, filename) {
    const matches = matcher(this, name, undefined);
    update(this, (entries) => {
      const at = entries.findIndex(matches);
      const others = entries.filter((entry) => !matches(entry));
      return others.toSpliced(at < 0 ? others.length : at, 0, [`${name}`, storeOf(this).convert(value, filename)]);
    });
  }

  /** @param {string} name @param {unknown} [value] */
  delete(name, value) {
    const matches = matcher(this, name, value);
    update(this, (entries) => entries.filter((entry) => !matches(entry)));
  }

  /** @param {string} name */
  get(name) {
    return storeOf(this).entries.find(matcher(this, name, undefined))?.[1] ?? null;
  }

  /** @param {string} name */
  getAll(name) {
    return storeOf(this)
      .entries.filter(matcher(this, name, undefined))
      .map(([, value]) => value);
  }

  /** @param {string} name @param {unknown} [value] */
  has(name, value) {
    return storeOf(this).entries.some(matcher(this, name, value));
  }

  /** @param {Function} callback @param {unknown} [receiver] */
  forEach(callback, receiver) {
    for (const [name, value] of this) Reflect.apply(callback, receiver, [value, name, this]);
  }

  entries() {
    return this[Symbol.iterator]();
  }

  keys() {
    return this.entries().map(([name]) => name);
  }

  values() {
    return this.entries().map(([, value]) => value);
  }

  /** @returns {Generator<Entry>} */
  *[Symbol.iterator]() {
    const store = storeOf(this);
    for (let index = 0; index < store.entries.length; index++) yield [...store.entries[index]];
  }
}

tolerateUnknowns(EntryList.prototype, /^(append|set|delete)$/, (list, source) => {
  becomeUnknown(list, source);
  becomeUnknown(storeOf(list).owner ?? list, source);
});

module.exports = { EntryList, storeOf, update };
