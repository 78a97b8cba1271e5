// Connects the imports of ES modules to the exports of any kind of module.

const host = require("../../host.js");
const run = require("../run.js");
const { createRequire, exportsOf, find, isCompiled, folderOf, shared } = require("./registry.js");

/** @typedef {import("./registry.js").Module} Module */
/**
 * @typedef {object} Linked
 * @property {import("./registry.js").Description} description
 * @property {Module[]} dependencies
 * @property {Record<string, () => unknown>} getters Filled when the body starts.
 * @property {() => unknown} body
 */

/** @type {Map<Module, Linked>} */
const linked = new Map();
/** @type {Map<Module, object>} */
const namespaces = new Map();

/** An ES module's linked form, unless it is of another kind or has been replaced by an unknown value. @param {Module} module */
const esmOf = (module) => (module.commonjs || module.replacement ? undefined : linked.get(module));

/** Loads `module` and everything it imports, without running any. @param {Module} module */
function link(module) {
  const { description } = module;
  if (description?.form !== "Module" || linked.has(module)) return;
  const { id, links, freeNames, isPackage } = description;
  const imports = Object.create(null);
  // A compiler or bundler turns this file into CommonJS, or supplies its names.
  const hasWrapper = !(id === 0 ? run.settings.isModule : description.path.match(/\.m[jt]s$/)) || run.runtime.isBundled;
  if (id !== 0) run.declare(freeNames, isPackage, hasWrapper);
  if (hasWrapper) {
    const { path } = description;
    const commonjs = { exports: {} };
    Object.assign(imports, { require: createRequire(id), module: commonjs, ...commonjs });
    Object.assign(imports, { __filename: path, __dirname: folderOf(path) });
    for (const { name, probed } of freeNames) if (probed) delete imports[name];
  }
  const start = host.evaluateModule(id)(imports);
  /** @type {Linked} */
  const record = {
    description,
    dependencies: [],
    getters: {},
    body: () => start(shared.helpersFor(description), keepGetters),
  };
  const keepGetters = (/** @type {Linked["getters"]} */ getters) => (record.getters = getters);
  if (!links.awaits) {
    const paused = /** @type {Generator} */ (record.body());
    paused.next();
    record.body = () => paused.next();
  }
  linked.set(module, record);
  unchecked.push(record);
  record.dependencies = links.requests.map((specifier) => find(id, specifier, !isCompiled(description)));
  record.dependencies.forEach(link);
  for (const { request, from, to } of links.imports) {
    /** @type {(() => unknown) | undefined} */
    let read;
    Object.defineProperty(imports, to, { get: () => (read ??= binding(record, record.dependencies[request], from))() });
  }
}

/** Modules whose imports have not been checked yet. @type {Linked[]} */
const unchecked = [];

/** Throws as a runtime does if one JavaScript module imports a name that another plainly lacks. */
function checkImports() {
  /** @type {Map<object, Set<string>>} */
  const offered = new Map();
  for (const { description, dependencies } of unchecked.splice(0)) {
    for (const { request, from } of description.isTypeScript ||
    description.isPackage ||
    isCompiled(description) ||
    run.settings.runner === "vitest"
      ? []
      : description.links.imports) {
      const source = esmOf(dependencies[request])?.description;
      if (from === null || !source || source.isTypeScript || source.links.stars.length > 0) continue;
      if (!offered.has(source)) offered.set(source, new Set(exportedNames(dependencies[request], new Set())));
      if (offered.get(source)?.has(from)) continue;
      throw new SyntaxError(
        `The requested module '${description.links.requests[request]}' does not provide an export named '${from}'`,
      );
    }
  }
}

/** @param {Linked} importer @param {Module} module @param {string | null} name @returns {() => unknown} */
function binding(importer, module, name) {
  if (name === null) return () => namespaceOf(module);
  // TypeScript can import a type that no longer exists.
  return resolveExport(module, name, importer, new Set()) ?? unknownExport(name);
}

/** @param {string} name */
function unknownExport(name) {
  const value = run.unknowns.unknown(name, { exists: false });
  return () => value;
}

/**
 * @param {Module} module
 * @param {string} name
 * @param {Linked | undefined} importer
 * @param {Set<Module>} seen Modules already searched through `export *`.
 * @returns {(() => unknown) | undefined}
 */
function resolveExport(module, name, importer, seen) {
  const record = esmOf(module);
  if (!record) return commonJsExport(module, name, importer, seen.size > 0);
  const { links } = record.description;
  if (links.exports.some(([exported]) => exported === name)) {
    const read = () => record.getters[name]();
    return isCompiled(record.description) ? () => undefinedUntilSet(read) : read;
  }
  const forwarded = links.reexports.find(({ to }) => to === name);
  if (forwarded) return binding(record, record.dependencies[forwarded.request], forwarded.from);
  if (name === "default" || seen.has(module)) return undefined;
  seen.add(module);
  const sources = links.stars.map((request) => record.dependencies[request]);
  // An unknown module has every name, so it is asked last.
  sources.sort((a, b) => Number(run.isUnknown(a.commonjs?.exports)) - Number(run.isUnknown(b.commonjs?.exports)));
  return sources
    .values()
    .map((source) => resolveExport(source, name, record, seen))
    .find(Boolean);
}

/** In a cycle, a compiled export is read before it has a value, and that is no error. @param {() => unknown} read */
function undefinedUntilSet(read) {
  try {
    return read();
  } catch {
    return undefined;
  }
}

/** @param {Module} module @param {string} name @param {Linked | undefined} importer @param {boolean} isSearch */
function commonJsExport(module, name, importer, isSearch) {
  const exports = exportsOf(module);
  const isNative = importer !== undefined && followsNode(importer.description);
  if (name !== "default") {
    // An unknown export goes by its own name, which is how the file refers to it.
    if (run.isUnknown(exports) && !run.runtime.builtin(module.name)) run.unknowns.rename(exports[name], name);
    if (isSearch && !run.isUnknown(exports) && !(name in Object(exports))) return undefined;
    // Node copies the names once; compilers read them anew each time.
    const isKeptByVitest = run.settings.runner === "vitest" && !module.description;
    const isLive =
      (importer && !isNative && !isKeptByVitest) || run.runtime.isBundled || !module.copied || !(name in module.copied);
    return () => (isLive ? exports : module.copied)?.[name];
  }
  if (module.replacement && !(importer && isCompiled(importer.description))) return () => exports.default;
  const unwraps = importer ? !isNative : run.runtime.isBundled || run.settings.runner === "vitest";
  return () =>
    unwraps && !run.isUnknown(exports) && exports?.__esModule && "default" in exports ? exports.default : exports;
}

/**
 * Node gives the whole of `module.exports` as the default, where compilers unwrap a compiled default export.
 * Bundlers follow Node for a file that is declared a module.
 * @param {import("./registry.js").Description} importer
 */
function followsNode(importer) {
  const { isDeclaredModule, isTypeScript, isPackage } = importer;
  if (run.runtime.isBundled) return isDeclaredModule === true && !run.settings.alwaysUnwraps;
  if (run.settings.runner === "vitest") return isPackage;
  return !isCompiled(importer) && (isDeclaredModule === true || !isTypeScript);
}

/** @param {Module} module @param {Set<Module>} seen @returns {string[]} */
function exportedNames(module, seen) {
  const record = esmOf(module);
  const exports = exportsOf(module);
  if (!record) return ["default", ...(run.isUnknown(exports) ? [] : Object.keys(Object(exports)))];
  if (seen.has(module)) return [];
  seen.add(module);
  const { links } = record.description;
  const offered = links.stars.flatMap((request) => exportedNames(record.dependencies[request], seen));
  // A name that two modules offer is ambiguous, and left out.
  const counts = Map.groupBy(offered, (name) => name);
  const starred = offered.filter((name) => name !== "default" && counts.get(name)?.length === 1);
  return [...new Set([...links.exports.map(([name]) => name), ...links.reexports.map(({ to }) => to), ...starred])];
}

/** @param {Module} module @returns {object} */
function namespaceOf(module) {
  if (module.replacement || run.isUnknown(module.commonjs?.exports)) return exportsOf(module);
  let namespace = namespaces.get(module);
  if (!namespace) {
    namespaces.set(module, (namespace = Object.create(null, { [Symbol.toStringTag]: { value: "Module" } })));
    for (const name of new Set(exportedNames(module, new Set()).sort())) {
      /** @type {(() => unknown) | undefined} */
      let read;
      Object.defineProperty(namespace, name, {
        enumerable: true,
        get: () => (read ??= resolveExport(module, name, undefined, new Set()))?.(),
      });
    }
  }
  return /** @type {object} */ (namespace);
}

/**
 * Gives importers another value for an export, as a test's spy does. Returns whether the module has one of its own.
 * @param {object} namespace
 * @param {string} name
 * @param {unknown} value
 */
function replaceExport(namespace, name, value) {
  const [module] = namespaces.entries().find((entry) => entry[1] === namespace) ?? [];
  const getters = module && esmOf(module)?.getters;
  return !!getters && Object.hasOwn(getters, name) && Reflect.set(getters, name, () => value);
}

module.exports = { replaceExport, checkImports, esmOf, link, namespaceOf };
