// Fills in a module's members without paying for those that the program never reads.

const { unknown } = require("../unknown/index.js");

/** @param {string} names */
const words = (names) => /** @type {string[]} */ (names.match(/\S+/g) ?? []);

/**
 * @template {object} T
 * @param {T} owner
 * @param {Record<string, () => unknown>} makers
 */
function lazily(owner, makers) {
  for (const [key, make] of Object.entries(makers)) {
    const store = (/** @type {object} */ target, /** @type {unknown} */ value) => {
      Reflect.defineProperty(target, key, { value, writable: true, enumerable: true, configurable: true });
      return value;
    };
    Object.defineProperty(owner, key, {
      get: () => store(owner, make()),
      set(value) {
        store(this, value);
      },
      enumerable: true,
      configurable: true,
    });
  }
  return owner;
}

/**
 * Adds members that exist in Node and are not modelled.
 * @template {object} T
 * @param {T} owner
 * @param {string} prefix The owner's name.
 * @param {string} names
 * @param {import("../unknown/value.js").Traits} [traits]
 */
function unmodelled(owner, prefix, names, traits = { exists: true }) {
  return lazily(
    owner,
    Object.fromEntries(words(names).map((name) => [name, () => unknown(`${prefix}.${name}`, traits)])),
  );
}

module.exports = { lazily, unmodelled, words };
