// `process.env` and the other facts of the machine. They are unknown to the project's own code, while a package
// finds a plain development run: no terminal, and no variable set but by the program itself.

const host = require("../host.js");
const run = require("../language/run.js");
const { unknown, unknownData } = require("../unknown/index.js");

/** @type {Record<PropertyKey, unknown>} */
const plainVariables = /vitest|jest/.test(`${run.settings.runner}`) ? { NODE_ENV: "test" } : {};
/** @type {any} */
let variables;

/** A variable holds a string, whatever is stored in it. @param {unknown} value */
const toText = (value) => (run.isUnknown(value) ? unknownData(value, { type: "string" }) : `${value}`);

function ownVariables() {
  /** @param {unknown} value @param {PropertyKey} key */
  const coerce = (value, key) => (plainVariables[key] = toText(value));
  const traits = { isData: true, exists: true, members: { isLikelyTruthy: false } };
  return (variables ??= unknown("process.env", { ...traits, coerce }));
}

/** The project may get hold of it too, as through a package that passes it on. */
const packagesVariables = new Proxy(plainVariables, {
  get: (target, key) => (host.isPackageCalling() || key in Object.prototype ? target[key] : ownVariables()[key]),
  set: (_, key, value) => Reflect.set(ownVariables(), key, value),
});

/**
 * A getter for a fact that a package may take for granted.
 * @param {string} name
 * @param {unknown} plain
 * @param {import("../unknown/value.js").Traits} [traits]
 */
function fact(name, plain, traits) {
  /** @type {unknown} */
  let value;
  return () => (host.isPackageCalling() ? plain : (value ??= unknownData(name, traits)));
}

/**
 * @template {object} T
 * @param {T} owner
 * @param {Record<string, () => unknown>} getters Each is asked at every read, until the program sets the property.
 */
function withFacts(owner, getters) {
  for (const [key, get] of Object.entries(getters)) {
    const set = (/** @type {unknown} */ value) => Object.defineProperty(owner, key, { value, writable: true });
    Object.defineProperty(owner, key, { get, set, enumerable: true, configurable: true });
  }
  return owner;
}

/** While it loads, a package only looks for flags about the terminal, and finds none. */
const NO_FLAGS = { __proto__: null, indexOf: () => -1, includes: () => false };
/** By whether a package asks. @type {unknown[]} */
const commandLines = [];

/** In the main run, a package that parses the arguments finds none. */
function argv() {
  const isPackage = host.isPackageCalling();
  const traits = isPackage ? { plain: NO_FLAGS, likely: { value: ["node", run.entryPath] } } : {};
  return (commandLines[Number(isPackage)] ??= unknownData("process.argv", { exists: true, ...traits }));
}

module.exports = {
  argv,
  env: () => (host.isPackageCalling() ? packagesVariables : ownVariables()),
  fact,
  withFacts,
};
