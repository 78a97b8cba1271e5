// Finds modules, and runs CommonJS ones. A module that cannot be had is unknown, and the run goes on.

const host = require("../../host.js");
const run = require("../run.js");

/** @typedef {{ request: number, from: string | null, to: string }} Link */
/**
 * @typedef {object} Description See `describe` in `../../library.rs`.
 * @property {number} id
 * @property {string} path
 * @property {"Script" | "CommonJs" | "Module"} form
 * @property {boolean} isPackage
 * @property {boolean} isTypeScript
 * @property {boolean | null} isDeclaredModule By its extension, its package or its `tsconfig.json`.
 * @property {boolean} importsByRequire Whether `import()` is compiled to `require` too.
 * @property {boolean} isLowered
 * @property {string[]} leading The specifiers that it requires before it does anything else.
 * @property {typeof run.handling} handling
 * @property {string[]} optional The specifiers whose absence it would catch.
 * @property {{ requests: string[], imports: Link[], reexports: Link[], stars: number[], awaits: boolean, isInPlace: boolean, exports: string[][] }} links
 * @property {import("../run.js").FreeName[]} freeNames
 * @property {string[]} globals
 * @property {string[]} defines The globals that it makes.
 * @property {boolean} hasLoosePrinters
 * @property {Page | null} page The page that the open file is, or that loads it.
 * @property {boolean} hasJsx
 * @property {number} size In bytes.
 * @property {any} component Set for a component's file (`entries/components/`).
 */
/**
 * @typedef {object} Page
 * @property {number} id
 * @property {string} html
 * @property {boolean} isOpen
 * @property {Array<{ id: number, text: string, kind: "classic" | "module" | "handler", site: number }>} scripts Its inline code.
 */
/**
 * @typedef {object} Module
 * @property {string} name
 * @property {boolean} [hasRun] For one that is out of sight.
 * @property {Description} [description] Absent for a built-in or a missing module.
 * @property {Record<string, unknown>} [copied] Its named exports, as they were when an ES module first imported it.
 * @property {() => unknown} [replacement] Makes the exports of a mock, which importers get in its place.
 * @property {Module} [actual] The real one behind a mock.
 * @property {{ exports: any }} [commonjs] Present once it has begun to run, or has been replaced by an unknown value.
 */

const { parse } = JSON;
const { keys } = Object;
/** @type {Record<string | number, Module>} */
const modules = /** @type {any} */ ({ __proto__: null });
const shared = { helpers: {}, helpersFor: (/** @type {Description} */ _description) => shared.helpers };
/** What each replacement has made. @type {Map<Function, unknown>} */
const mocks = new Map();
/** With these queries, Vite gives the file's text, its address or a worker's class, and does not run it. */
const NOT_RUN = /[?&](raw|url|inline|(shared)?worker)(&|$)/;

/** @param {Module} module @returns {any} */
function exportsOf({ replacement, commonjs }) {
  if (replacement && !mocks.has(replacement)) mocks.set(replacement, replacement());
  return replacement ? mocks.get(replacement) : commonjs?.exports;
}

/** Whether a file with module syntax runs as CommonJS. @param {Description} description */
function isCompiled({ id, isPackage, isDeclaredModule }) {
  const { isModule, runner } = run.settings;
  if (run.runtime.isBundled || isPackage || runner === "vitest") return false;
  return id === 0 ? !isModule : runner === "jest" ? !run.settings.isModule : isDeclaredModule === false;
}

/** @param {string} specifier @returns {Module} */
function asset(specifier) {
  const traits = /worker(&|$)/.test(specifier) ? { exists: true } : { isData: true, type: "string" };
  const exports = { __esModule: true, default: run.unknowns.unknown(specifier, traits) };
  return { name: specifier, replacement: () => exports };
}

/** Missing files of the project may work together; each missing package is on its own. @param {string} name */
function unknownExports(name, isPackage = !name.startsWith(".")) {
  const traits = { exists: true, known: { __esModule: true } };
  return run.unknowns.foreign(name, isPackage ? { ...traits, origin: { isForeign: true } } : traits);
}

/** @param {number} from @param {string} specifier @param {boolean} isImport @returns {Module} */
function find(from, specifier, isImport) {
  const builtin = run.provide(specifier) ?? run.runtime.builtin(specifier);
  if (builtin !== undefined)
    return (modules[`node:${specifier.replace("node:", "")}`] ??= { name: specifier, commonjs: { exports: builtin } });
  host.needGuards();
  if (NOT_RUN.test(specifier)) return (modules[`asset:${specifier}`] ??= asset(specifier));
  const id = (run.findMapped ?? host.findModule)(from, specifier.toWellFormed(), isImport);
  const importer = modules[from]?.description;
  // A package that lacks a part of itself is given up at once.
  if (id === undefined && run.giveUpPackage && specifier.startsWith(".") && !importer?.optional.includes(specifier)) {
    run.giveUpPackage(specifier);
  }
  if (id === undefined && importer?.optional.includes(specifier)) {
    // A package's optional dependency is simply not installed. The project's may be one that we cannot read.
    if (importer.isPackage)
      throw Object.assign(new Error(`Cannot find module '${specifier}'`), { code: "MODULE_NOT_FOUND" });
  }
  if (id === undefined && run.remarks && !importer?.isPackage) {
    host.remark("missing", specifier.toWellFormed(), 0, 0, undefined);
  }
  if (id === undefined)
    return (modules[`missing:${specifier}`] ??= { name: specifier, commonjs: { exports: unknownExports(specifier) } });
  return moduleOf(id, specifier);
}

/** @param {number} id @param {string} name */
function moduleOf(id, name) {
  const { description } = (modules[id] ??= { name, description: parse(host.describeModule(id)) });
  run.handling.locally ||= !!description?.handling.locally;
  run.handling.globally ||= !!description?.handling.globally && !description.isPackage;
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
  if (!module.description?.isPackage || run.giveUpPackage) return load();
  /** @type {string | undefined} */
  let reason;
  const globalsBefore = keys(globalThis);
  run.giveUpPackage = (subject) => {
    reason ??= `while it loads, it depends on the unknown: ${subject}`;
    throw new Error(reason);
  };
  try {
    load();
  } catch (error) {
    reason ??= `while it loads here, it throws: ${Error.isError(error) ? error.message : typeof error}`;
  } finally {
    run.giveUpPackage = undefined;
  }
  for (const name of keys(globalThis)) if (!globalsBefore.includes(name)) run.globalsOfPackages.add(name);
  if (reason === undefined) return;
  host.noteUnknownPackage(module.name.toWellFormed(), reason.toWellFormed());
  module.commonjs = { exports: unknownExports(module.name) };
}

/** @param {Module} module @returns {any} */
function requireModule(module) {
  const { description } = module;
  if (module.replacement) return exportsOf(module);
  if (!module.commonjs && description?.form === "Module") return require("./esm.js").requireNamespace(module);
  if (!module.commonjs && description) loadOrGiveUp(module, () => runCommonJs(module, description));
  const exports = module.commonjs?.exports;
  if (!module.hasRun && run.isUnknown(exports) && !run.runtime.builtin(module.name)) {
    module.hasRun = true;
    run.unknowns.runsModule(exports);
    // It may be missing in earnest.
    if (!description) run.unknowns.mayThrow(`require('${module.name}')`);
  }
  return exports;
}

/** @param {Module} module */
const fresh = ({ name, description, commonjs }) => (description ? { name, description } : { name, commonjs });

/** @param {Module} module @returns {Module} */
const actualOf = (module) => (module.replacement ? (module.actual ??= fresh(module)) : module);

/** Makes each module but the open file run again when it is next asked for. */
function forgetModules() {
  for (const [key, module] of Object.entries(modules)) {
    if (key !== "0") modules[key] = { ...fresh(module), replacement: module.replacement };
  }
}

/** @param {number} from */
function createRequire(from) {
  // Like Node's, it can be called with `new`.
  function required(/** @type {unknown} */ specifier) {
    if (!run.isUnknown(specifier)) return requireModule(find(from, `${specifier}`, false));
    return requireModule({ name: run.unknowns.nameOf(specifier), commonjs: { exports: unknownExports("require()") } });
  }
  required.resolve = () => {
    run.unknowns.mayThrow("require.resolve()");
    return run.unknowns.unknownData("require.resolve()", { type: "string", exists: true });
  };
  required.resolve.paths = () => run.unknowns.unknownData("require.resolve.paths()");
  required.cache = {};
  required.main = run.settings.hasEntry ? undefined : modules[0]?.commonjs;
  return required;
}

/** @param {string} path */
const folderOf = (path) => path.replace(/[\\/][^\\/]*$/, "");

/** @param {Description} description */
function createModule({ id, path }) {
  return { exports: {}, id: id === 0 ? "." : path, filename: path, loaded: false };
}

/** @param {Module} module @param {Description} description */
function runCommonJs(module, description) {
  const { id, path, freeNames, isPackage } = description;
  if (id !== 0) run.declare(freeNames, isPackage, true);
  const commonjs = /** @type {ReturnType<typeof createModule>} */ (module.commonjs ??= createModule(description));
  const required = createRequire(id);
  // A bundler's module has none, which is how some packages know not to ask for Node's.
  if (!run.runtime.isBundled) Object.assign(commonjs, { require: required });
  const body = host.evaluateModule(id)(shared.helpersFor(description));
  try {
    Reflect.apply(body, commonjs.exports, [commonjs.exports, required, commonjs, path, folderOf(path)]);
  } catch (error) {
    module.commonjs = undefined;
    throw error;
  }
  commonjs.loaded = true;
  if (isPackage) run.afterPackageFile?.(module);
}

/** What the body of an `on…` attribute's module returns. @param {Module} module */
function runBody(module) {
  const description = /** @type {Description} */ (module.description);
  run.declare(description.freeNames, false, false);
  return host.evaluateModule(description.id)(shared.helpers)();
}

/** @param {Description} description @param {object} helpers */
function begin(description, helpers) {
  shared.helpers = helpers;
  modules[0] = { name: description.path, description };
}

/** What the leading imports threw. @type {{ error: unknown } | undefined} */
let failure;

/**
 * Runs what the open file imports before it does anything itself.
 * @param {Description} description
 * @param {object} helpers
 * @param {() => void} [setUp] Runs what comes before even that.
 */
function loadFirst(description, helpers, setUp) {
  begin(description, helpers);
  setUp?.();
  try {
    if (description.form === "Module") return require("./esm.js").loadFirst(modules[0]);
    // A module that requires the open file back must find it begun.
    modules[0].commonjs = createModule(description);
    for (const specifier of description.leading) requireModule(find(0, specifier, false));
  } catch (error) {
    failure = { error };
  }
}

/** @param {Description} description */
function runFirst(description) {
  modules[0].description = description;
  if (description.form === "Module") return require("./esm.js").runFirst(modules[0], failure);
  if (failure) throw failure.error;
  runCommonJs(modules[0], description);
}

module.exports = {
  actualOf,
  begin,
  exportsOf,
  forgetModules,
  isCompiled,
  createRequire,
  find,
  folderOf,
  loadFirst,
  loadOrGiveUp,
  moduleOf,
  modules,
  requireModule,
  runBody,
  runFirst,
  shared,
};
