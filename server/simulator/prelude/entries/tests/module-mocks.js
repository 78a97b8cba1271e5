// Mocked modules. A specifier is taken to be the open file's, or that of a setup file while it runs.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { NativePromise } = require("../../language/promises.js");
const registry = require("../../language/modules/registry.js");

/** @typedef {import("../../language/modules/registry.js").Module} Module */

/** How far above the open file the project's own `__mocks__` folder is looked for. */
const DEPTH = 4;

/** The module that specifiers are relative to. */
let from = 0;

/** @template T @param {number} id @param {() => T} load */
function mockingFrom(id, load) {
  from = id;
  try {
    return load();
  } finally {
    from = 0;
  }
}

/** Jest resolves as `require` does, and the others as `import`. */
const isImport = () => run.settings.runner !== "jest";

/** @param {unknown} specifier @returns {Module} */
function moduleOf(specifier) {
  if (typeof specifier === "string") return registry.find(from, specifier, isImport());
  run.unknowns.doubt("model", "which module is mocked");
  return { name: "a module", commonjs: { exports: run.unknowns.unknown("a module", { exists: true }) } };
}

/** The file in a `__mocks__` folder that stands for a module. @param {string} specifier */
function manualMockOf(specifier) {
  const name = specifier.replace(/^node:/, "");
  const places = /^[.~#]|^@\//.test(specifier)
    ? [specifier.replace(/[^/]*$/, "__mocks__/$&")]
    : Array.from({ length: DEPTH }, (_, depth) => `./${"../".repeat(depth)}__mocks__/${name}`);
  const place = places.find((each) => host.findModule(from, each.toWellFormed(), isImport()) !== undefined);
  return place && registry.find(from, place, isImport());
}

/** @param {unknown} specifier */
const requireActual = (specifier) => registry.requireModule(registry.actualOf(moduleOf(specifier)));

/** @param {unknown} specifier */
const importActual = (specifier) =>
  require("../../language/modules/esm.js").importModule(registry.actualOf(moduleOf(specifier)));

/** What stands for a module when no factory is given. @param {unknown} specifier @param {boolean} [keepsBodies] */
function defaultMockOf(specifier, keepsBodies) {
  const manual = !keepsBodies && typeof specifier === "string" && manualMockOf(specifier);
  if (manual) return registry.requireModule(manual);
  const actual = registry.actualOf(moduleOf(specifier));
  const real = registry.requireModule(actual);
  const mocked = require("./automock.js").automock(real, keepsBodies);
  const isCommonJs = actual.description?.form !== "Module" && !run.isUnknown(real) && !real?.__esModule;
  return isCommonJs && isImport() ? { ...mocked, default: mocked } : mocked;
}

/** @param {unknown} specifier */
function requireMock(specifier) {
  const module = moduleOf(specifier);
  return module.replacement ? registry.requireModule(module) : defaultMockOf(specifier);
}

/** @param {unknown} specifier @param {() => unknown} create */
const mock = (specifier, create) => void (moduleOf(specifier).replacement = () => create());

/** @param {unknown} specifier */
const unmock = (specifier) => void (moduleOf(specifier).replacement = undefined);

/** @type {Set<string>} */
const packagesSeen = new Set();

/** Jest takes a package's manual mock without being asked. @param {string} specifier */
function preferManualMock(specifier) {
  if (packagesSeen.has(specifier)) return;
  packagesSeen.add(specifier);
  const manual = manualMockOf(specifier);
  if (manual) mock(specifier, () => registry.requireModule(manual));
}

/** Vitest keeps its mocks, and Jest makes them again. */
function resetModules() {
  registry.forgetModules();
  for (const module of isImport() ? [] : Object.values(registry.modules)) {
    const { replacement } = module;
    if (replacement) module.replacement = () => replacement();
  }
}

/** Gives a callback a registry of its own. Returns the way back. */
function isolateModules() {
  const before = { ...registry.modules };
  resetModules();
  return () => {
    registry.forgetModules();
    Object.assign(registry.modules, before);
  };
}

/** The async factories that have yet to be called. @type {Map<unknown, { prepare: () => Promise<void>, importsOriginal: boolean }>} */
const unprepared = new Map();

/**
 * An import cannot wait here, so an async factory is called ahead of it.
 * @param {unknown} specifier
 * @param {(importOriginal: () => Promise<object>) => any} factory
 */
function mockWithFactory(specifier, factory) {
  const create = () => factory(() => importActual(specifier));
  const unready = () => {
    run.unknowns.doubt("model", "a mock's factory that waits");
    return run.unknowns.unknown(String(specifier), { exists: true });
  };
  unprepared.delete(specifier);
  if (run.isUnknown(factory) || Reflect.get(factory, Symbol.toStringTag) !== "AsyncFunction") {
    return mock(specifier, () => {
      const exports = create();
      return exports instanceof NativePromise ? unready() : exports;
    });
  }
  /** @type {unknown} */
  let exports;
  mock(specifier, () => exports ?? unready());
  const prepare = async () => {
    const logs = host.countLogs();
    // It may need an import that has yet to run.
    exports = await create().catch(() => undefined);
    if (host.countLogs() > logs) host.noteGapAfter(logs, "when a mock's async factory runs", 0);
  };
  unprepared.set(specifier, { prepare, importsOriginal: factory.length > 0 });
}

/** An original may import other mocked modules, so those are made first. */
async function prepareFactories() {
  const factories = [...unprepared.values()].sort((a, b) => Number(a.importsOriginal) - Number(b.importsOriginal));
  unprepared.clear();
  for (const { prepare } of factories) await prepare();
}

module.exports = {
  defaultMockOf,
  importActual,
  isolateModules,
  mock,
  mockWithFactory,
  mockingFrom,
  preferManualMock,
  prepareFactories,
  requireActual,
  requireMock,
  resetModules,
  unmock,
};
