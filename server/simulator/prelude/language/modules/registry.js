// Finds modules, and runs CommonJS ones. A module that cannot be had is unknown, and the run goes on.

const host = require("../../host.js");
const run = require("../run.js");
const globals = require("../globals.js");

/** @typedef {{ request: number, from: string | null, to: string }} Link */
/**
 * @typedef {object} Description See `describe` in `../../library.rs`.
 * @property {number} id
 * @property {string} path
 * @property {"Script" | "CommonJs" | "Module"} form
 * @property {boolean} isPackage
 * @property {boolean} isTypeScript
 * @property {boolean} isLowered
 * @property {string[]} optional The specifiers whose absence it would catch.
 * @property {{ requests: string[], imports: Link[], reexports: Link[], stars: number[], awaits: boolean, exports: string[][] }} links
 * @property {import("../globals.js").FreeName[]} freeNames
 */
/**
 * @typedef {object} Module
 * @property {string} name
 * @property {Description} [description] Absent for a built-in or a missing module.
 * @property {Record<string, unknown>} [copied] Its named exports, as they were when an ES module first imported it.
 * @property {{ exports: any }} [commonjs] Present once it has begun to run, or has been replaced by an unknown value.
 */

const { parse } = JSON;
/** @type {Record<string | number, Module>} */
const modules = /** @type {any} */ ({ __proto__: null });
const shared = { helpers: {}, isLoadingPackage: false };

/** @param {string} name */
const unknownExports = (name) =>
  require("../../unknown/value.js").unknown(name, { exists: true, known: { __esModule: true } });

/** @param {number} from @param {string} specifier @param {boolean} isImport @returns {Module} */
function find(from, specifier, isImport) {
  const builtin = run.runtime.builtin(specifier);
  if (builtin !== undefined)
    return (modules[`node:${specifier.replace("node:", "")}`] ??= { name: specifier, commonjs: { exports: builtin } });
  host.needGuards();
  const id = host.findModule(from, specifier.toWellFormed(), isImport);
  const importer = modules[from]?.description;
  // A package that lacks a part of itself is given up at once.
  if (
    id === undefined &&
    shared.isLoadingPackage &&
    specifier.startsWith(".") &&
    !importer?.optional.includes(specifier)
  ) {
    require("../../unknown/value.js").doubt("value", specifier);
  }
  if (id === undefined && importer?.optional.includes(specifier)) {
    // A package's optional dependency is simply not installed. The project's may be one that we cannot read.
    if (importer.isPackage)
      throw Object.assign(new Error(`Cannot find module '${specifier}'`), { code: "MODULE_NOT_FOUND" });
    require("../../unknown/value.js").doubt("branch", specifier);
  }
  if (id === undefined)
    return (modules[`missing:${specifier}`] ??= { name: specifier, commonjs: { exports: unknownExports(specifier) } });
  modules[id] ??= { name: specifier, description: parse(host.describeModule(id)) };
  if (modules[id].description?.isLowered) require("../async-iteration.js");
  return modules[id];
}

/**
 * Runs `load`. If it is a package that depends on something unknown, or throws, the whole package
 * becomes unknown: that costs no certainty until the file uses it.
 * @param {Module} module
 * @param {() => void} load
 */
function loadOrGiveUp(module, load) {
  if (!module.description?.isPackage || shared.isLoadingPackage) return load();
  const { state } = require("../../unknown/value.js");
  let hasFailed = false;
  shared.isLoadingPackage = true;
  state.onSteer = () => {
    hasFailed = true;
    throw new Error("This package depends on something unknown");
  };
  try {
    load();
  } catch {
    hasFailed = true;
  } finally {
    shared.isLoadingPackage = false;
    state.onSteer = undefined;
  }
  if (hasFailed) module.commonjs = { exports: unknownExports(module.name) };
}

/** @param {Module} module @returns {any} */
function requireModule(module) {
  const { description } = module;
  if (!module.commonjs && description?.form === "Module") return require("./esm.js").requireNamespace(module);
  if (!module.commonjs && description) loadOrGiveUp(module, () => runCommonJs(module, description));
  return module.commonjs?.exports;
}

/** @param {number} from */
function createRequire(from) {
  const required = (/** @type {unknown} */ specifier) => {
    return run.isUnknown(specifier) ? unknownExports("require()") : requireModule(find(from, `${specifier}`, false));
  };
  required.resolve = () => require("../../unknown/value.js").unknown("require.resolve()", { isData: true });
  required.cache = {};
  required.main = run.settings.standalone ? undefined : modules[0]?.commonjs;
  return required;
}

/** @param {string} path */
const folderOf = (path) => path.replace(/[\\/][^\\/]*$/, "");

/** @param {Module} module @param {Description} description */
function runCommonJs(module, { id, path, freeNames, isPackage }) {
  if (id !== 0) globals.declare(freeNames, isPackage);
  const commonjs = { exports: {}, id: id === 0 ? "." : path, filename: path, loaded: false, require: {} };
  module.commonjs = commonjs;
  commonjs.require = createRequire(id);
  const body = host.evaluateModule(id)(shared.helpers);
  try {
    Reflect.apply(body, commonjs.exports, [commonjs.exports, commonjs.require, commonjs, path, folderOf(path)]);
  } catch (error) {
    module.commonjs = undefined;
    throw error;
  }
  commonjs.loaded = true;
}

/** @param {Description} description @param {object} helpers */
function runEntry(description, helpers) {
  shared.helpers = helpers;
  const entry = (modules[0] = { name: description.path, description });
  if (description.form === "Module") require("./esm.js").runEntry(entry);
  else runCommonJs(entry, description);
}

module.exports = { createRequire, find, folderOf, loadOrGiveUp, modules, requireModule, runEntry, shared };
