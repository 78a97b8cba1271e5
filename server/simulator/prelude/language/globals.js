// Defines the globals that a file names. The rest cost nothing, and most files name few.

const run = require("./run.js");
const { microtask } = require("./scheduling.js");

/**
 * @typedef {object} FreeName See `syntax/rewrite/free_names.rs`.
 * @property {string} name
 * @property {boolean} probed
 * @property {boolean} declared
 * @property {boolean} inTry
 */

const { defineProperty } = Object;
/** Through these, code can reach any global without naming it. */
const WAYS_TO_ALL = new Set(["globalThis", "window", "self", "global", "eval", "Function"]);
/** The wrapper of a CommonJS module supplies these under Node. */
const MODULE_SCOPE = new Set(["require", "module", "exports", "__filename", "__dirname", "arguments"]);

// The engine's own versions read the real clock, collect garbage too soon, or take too many ticks.
const engine = { Atomics, WeakRef };
for (const name of "performance Atomics WeakRef FinalizationRegistry AsyncDisposableStack InternalError".split(" ")) {
  Reflect.deleteProperty(globalThis, name);
}

/** @param {string} name @param {unknown} value */
function define(name, value) {
  Reflect.defineProperty(globalThis, name, { value, writable: true, configurable: true });
  return value;
}

/** @param {string} name @param {() => unknown} create */
function defineLazily(name, create) {
  defineProperty(globalThis, name, {
    get: () => define(name, create()),
    set: (value) => define(name, value),
    configurable: true,
  });
}

define("queueMicrotask", function queueMicrotask(/** @type {() => void} */ callback) {
  if (typeof callback !== "function") throw new TypeError('The "callback" argument must be of type function');
  microtask("queueMicrotask", callback);
});

/** @type {Record<string, () => unknown> | undefined} */
let modelled;
let hasAll = false;

/** @param {string} name */
function defineModelled(name) {
  modelled ??= { ...require("../common/globals.js"), ...run.runtime.globals() };
  if (!(name in globalThis) && Object.hasOwn(modelled, name)) defineLazily(name, modelled[name]);
}

/**
 * Whether a name that nothing here defines may still exist when the file really runs.
 * @param {FreeName} free
 * @param {boolean} inPackage
 */
function mayExist({ name, probed, declared }, inPackage) {
  if (declared || run.runtime.isPlatformGlobal(name)) return true;
  if (inPackage) return false;
  if (run.settings.standalone && !probed) return true;
  const elsewhere = require("../common/foreign-globals.js");
  // A page's other scripts can define anything.
  if (run.settings.runtime === "browser") return !(probed && elsewhere.isOnlyOutsideBrowsers(name));
  return !probed && elsewhere.mayExistUnderNode(name);
}

/** @param {FreeName[]} names @param {boolean} inPackage */
function declare(names, inPackage) {
  for (const free of names) {
    const { name } = free;
    if (!hasAll && WAYS_TO_ALL.has(name)) {
      hasAll = true;
      defineModelled(name);
      Object.keys(modelled ?? {}).forEach(defineModelled);
    }
    if (name in globalThis || (MODULE_SCOPE.has(name) && run.settings.runtime === "node")) continue;
    defineModelled(name);
    if (name in globalThis || !mayExist(free, inPackage)) continue;
    declareUnknown(free);
  }
}

/** @param {FreeName} free */
function declareUnknown({ name, probed, declared, inTry }) {
  const isCertain = declared || run.runtime.isPlatformGlobal(name);
  // Whether the name exists decides whether a `catch` runs.
  const noteUse = () => inTry && !probed && !isCertain && require("../unknown/value.js").doubt("branch", name);
  const traits = { exists: isCertain, isLikelyTruthy: probed && !isCertain ? false : undefined };
  defineProperty(globalThis, name, {
    get() {
      noteUse();
      return define(name, require("../unknown/value.js").unknown(name, traits));
    },
    set(value) {
      noteUse();
      defineProperty(globalThis, name, { value, writable: true, enumerable: true });
    },
    configurable: true,
  });
}

module.exports = { declare, define, engine };
