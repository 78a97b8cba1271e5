// The mock that Jest and Vitest make from a real module or object: the same shape, with mock functions.

const run = require("../../language/run.js");
const { createMock } = require("./mock-functions.js");

const { getOwnPropertyDescriptor, getPrototypeOf, ownKeys } = Reflect;
const OWN_TO_FUNCTIONS = ["length", "name", "arguments", "caller", "constructor"];

/** @param {object | null} value @returns {PropertyKey[]} */
function keysOf(value) {
  if (!value || value === Object.prototype || value === Function.prototype || run.isUnknown(value)) return [];
  return [...ownKeys(value), ...keysOf(getPrototypeOf(value))];
}

/** @param {unknown} real @param {boolean} [keepsBodies] For Vitest's `spy: true`. */
function automock(real, keepsBodies = false) {
  /** @type {Map<unknown, unknown>} */
  const made = new Map();

  /** @param {any} value @returns {any} */
  function mockOf(value) {
    if (Object(value) !== value || run.isUnknown(value)) return value;
    if (made.has(value)) return made.get(value);
    if (Array.isArray(value)) return keepsBodies ? value : [];
    const tag = Object.prototype.toString.call(value);
    if (typeof value !== "function" && tag !== "[object Object]" && tag !== "[object Module]") return value;
    const mock = typeof value === "function" ? createMock(keepsBodies ? { original: value } : {}) : {};
    made.set(value, mock);
    const isModule = value === real || tag === "[object Module]";
    for (const key of new Set(keysOf(value))) {
      const isSkipped =
        key === Symbol.toStringTag ||
        key === "constructor" ||
        (typeof value === "function" && OWN_TO_FUNCTIONS.includes(String(key)));
      if (!isSkipped && (isModule || isReadable(value, key))) Reflect.set(mock, key, mockOf(value[key]));
    }
    return mock;
  }

  return mockOf(real);
}

/** A getter that the program wrote is not run. @param {object} owner @param {PropertyKey} key @returns {boolean} */
function isReadable(owner, key) {
  const member = getOwnPropertyDescriptor(owner, key);
  return member ? !member.get : isReadable(/** @type {object} */ (getPrototypeOf(owner)), key);
}

module.exports = { automock };
