// Runs ES modules in the specification's order, cycles and top-level `await` included.

const host = require("../../host.js");
const run = require("../run.js");
const { task } = require("../scheduling.js");
const { NativePromise, follow } = require("../promises.js");
const { find, folderOf, isCompiled, loadOrGiveUp, modules, requireModule } = require("./registry.js");
const { checkImports, esmOf, link, namespaceOf } = require("./linking.js");

/** @typedef {import("./registry.js").Module} Module */
/**
 * @typedef {object} Evaluation
 * @property {Module} module
 * @property {number} order When it became asynchronous; 0 if it never did, or has finished.
 * @property {number} waitingFor How many of its dependencies are still running.
 * @property {number} lowest The lowest place on the stack that its imports lead back to.
 * @property {Evaluation} [root] The first module of its cycle, once all of that has begun.
 * @property {Evaluation[]} dependents
 * @property {Array<(failure?: { error: unknown }) => void>} watchers
 * @property {{ error: unknown }} [failure]
 */

/** @type {Map<Module, Evaluation>} */
const evaluations = new Map();
/** The modules whose cycle is still being entered. @type {Evaluation[]} */
const stack = [];
let asyncCount = 0;

/** @param {Module} module @returns {Evaluation | undefined} */
function evaluate(module) {
  const record = esmOf(module);
  if (!record) {
    const exports = requireModule(module);
    if (!module.replacement && !run.isUnknown(exports)) module.copied ??= plainValues(exports);
    return undefined;
  }
  const known = evaluations.get(module);
  if (known?.failure) throw known.failure.error;
  if (known) return known;

  const place = stack.length;
  /** @type {Evaluation} */
  const evaluation = { module, order: 0, waitingFor: 0, lowest: place, dependents: [], watchers: [] };
  stack.push(evaluation);
  evaluations.set(module, evaluation);
  try {
    loadOrGiveUp(module, () => {
      for (const dependency of record.description.links.isInPlace ? [] : record.dependencies) {
        const begun = evaluate(dependency);
        if (begun && !begun.root) evaluation.lowest = Math.min(evaluation.lowest, begun.lowest);
        const running = begun?.root ?? begun;
        if (running?.order) evaluation.waitingFor += Math.sign(running.dependents.push(evaluation));
      }
      if (evaluation.waitingFor > 0 || record.description.links.awaits) evaluation.order = ++asyncCount;
      if (evaluation.waitingFor === 0) execute(evaluation);
    });
  } catch (error) {
    evaluation.failure = { error };
    throw error;
  } finally {
    if (evaluation.lowest === place) for (const member of stack.splice(place)) member.root = evaluation;
  }
  return evaluation;
}

/** @param {unknown} exports */
function plainValues(exports) {
  const properties = Object.entries(Object.getOwnPropertyDescriptors(Object(exports)));
  return Object.fromEntries(
    properties.filter(([, property]) => "value" in property).map(([name, { value }]) => [name, value]),
  );
}

/** Gives importers the members that the built-in modules have now. */
function copyBuiltinsAgain() {
  for (const [key, module] of Object.entries(modules))
    if (key.startsWith("node:") && module.copied) module.copied = plainValues(module.commonjs?.exports);
}

/** @param {Evaluation} evaluation */
const awaits = ({ module }) => module.description?.links.awaits;

/** @param {Evaluation} evaluation */
function execute(evaluation) {
  const result = esmOf(evaluation.module)?.body();
  if (result && awaits(evaluation))
    follow(
      result,
      () => fulfil(evaluation),
      (error) => fail(evaluation, error),
    );
  if (evaluation.module.description?.isPackage) run.afterPackageFile?.(evaluation.module);
}

/** @param {Evaluation} evaluation @param {{ error: unknown }} [failure] */
function settle(evaluation, failure) {
  Object.assign(evaluation, { order: 0, failure });
  for (const watcher of evaluation.watchers.splice(0)) watcher(failure);
}

/** @param {Evaluation} finished */
function fulfil(finished) {
  if (finished.dependents.length === 0) host.hideJob(0);
  settle(finished);
  /** @type {Evaluation[]} */
  const ready = [];
  const gather = (/** @type {Evaluation} */ { dependents }) => {
    for (const dependent of dependents) {
      if (dependent.failure || --dependent.waitingFor > 0) continue;
      ready.push(dependent);
      if (!awaits(dependent)) gather(dependent);
    }
  };
  gather(finished);
  for (const next of ready.sort((a, b) => a.order - b.order)) {
    if (next.failure) continue;
    try {
      execute(next);
      if (!awaits(next)) settle(next);
    } catch (error) {
      fail(next, error);
    }
  }
}

/** @param {Evaluation} evaluation @param {unknown} error */
function fail(evaluation, error) {
  if (evaluation.failure) return;
  settle(evaluation, { error });
  for (const dependent of evaluation.dependents) fail(dependent, error);
}

/** @param {Module} module @param {(failure?: { error: unknown }) => void} done */
function load(module, done) {
  /** @type {Evaluation | undefined} */
  let evaluation;
  try {
    link(module);
    checkImports();
    evaluation = evaluate(module)?.root;
  } catch (error) {
    return done({ error });
  }
  if (evaluation?.order) evaluation.watchers.push(done);
  else done();
}

/** Runs the open file's imports ahead of it, unless one waits or leads back to it. @param {Module} first */
function loadFirst(first) {
  const { description } = first;
  const imports = description?.links.requests.map((specifier) => find(0, specifier, !isCompiled(description))) ?? [];
  imports.forEach(link);
  checkImports();
  const graph = graphOf(imports);
  if (
    description?.links.isInPlace ||
    graph.has(first) ||
    graph.values().some((member) => member.description?.links.awaits)
  )
    return;
  imports.forEach(evaluate);
  // A large namespace is slow to make, and here the work is kept for every replay.
  for (const { description, dependencies } of imports.flatMap((module) => esmOf(module) ?? [])) {
    const whole = [...description.links.imports, ...description.links.reexports].filter(({ from }) => from === null);
    if (description.isPackage) for (const { request } of whole) namespaceOf(dependencies[request]);
  }
  for (const module of imports) if (esmOf(module)?.description.isPackage) namespaceOf(module);
}

/** @param {Module[]} roots */
function graphOf(roots) {
  const graph = new Set(roots);
  for (const member of graph) esmOf(member)?.dependencies.forEach((dependency) => graph.add(dependency));
  return graph;
}

/** @param {Module} first @param {{ error: unknown }} [failureOfImport] */
function runFirst(first, failureOfImport) {
  run.isEntryPending = true;
  /** @param {{ error: unknown }} [failure] */
  const done = async (failure) => {
    run.isEntryPending = false;
    if (!failure) return run.afterTopLevel?.();
    const [site] = run.cursor;
    // Promise jobs that were already queued still run, and ticks do not (N15).
    for (let round = 0; round < run.runtime.roundsBeforeCrash; round++) await undefined;
    run.cursor[0] = site;
    run.isEntryFailing = true;
    run.runtime.report(failure.error);
    run.isEntryFailing = false;
  };
  if (failureOfImport) void done(failureOfImport);
  else load(first, done);
}

/** Runs one of a page's module scripts. @param {Module} module */
const runScript = (module) => load(module, (failure) => failure && run.runtime.report(failure.error));

/** `import()` reads files, so it takes an unknown time. @param {number} from @param {unknown} specifier */
function importDynamically(from, specifier) {
  if (run.isUnknown(specifier)) return run.unknowns.asPromise(run.unknowns.unknownData(specifier, { isData: false }));
  const importer = modules[from]?.description;
  if (importer && isCompiled(importer) && (importer.importsByRequire || run.settings.runner === "jest")) {
    return NativePromise.resolve(`${specifier}`).then((name) => requireAsNamespace(find(from, name, false)));
  }
  return new NativePromise((resolve, reject) => {
    const module = find(from, `${specifier}`, true);
    const [site] = run.cursor;
    const start = () => {
      const isMissing =
        !module.description &&
        !module.replacement &&
        run.isUnknown(module.commonjs?.exports) &&
        !run.runtime.builtin(module.name);
      const isFetched = run.runtime.isBundled && !run.settings.runner && !importer?.isPackage;
      const error = isMissing || isFetched ? run.unknowns.mayFail(`import('${module.name}')`, site) : undefined;
      if (error) reject(error);
      else load(module, (failure) => (failure ? reject(failure.error) : resolve(namespaceOf(module))));
    };
    // Node may finish without a turn of the loop: for a built-in, or a module that it reads at once.
    if (run.runtime.mayImportAtOnce && host.takesOtherWay("unknownPromise"))
      follow(NativePromise.resolve(), start, start);
    else task("import()", "io", start);
  });
}

/** What a compiler makes of a namespace. @param {Module} module */
function requireAsNamespace(module) {
  const exports = requireModule(module);
  if (run.isUnknown(exports)) return run.unknowns.unknown(module.name, { exists: true, settled: true });
  return esmOf(module) || exports?.__esModule ? exports : { ...exports, default: exports };
}

/** @param {Module} module @returns {Promise<object>} */
const importModule = (module) =>
  new NativePromise((resolve, reject) => {
    load(module, (failure) => (failure ? reject(failure.error) : resolve(namespaceOf(module))));
  });

/** Runs an import where it stands. Returns a promise if it has yet to finish. @param {number} id @param {number} request */
function importHere(id, request) {
  const description = /** @type {import("./registry.js").Description} */ (modules[id].description);
  const module = find(id, description.links.requests[request], !isCompiled(description));
  link(module);
  return evaluate(module)?.root?.order ? importModule(module) : undefined;
}

/** `require` of an ES module. @param {Module} module */
function requireNamespace(module) {
  link(module);
  if (
    graphOf([module])
      .values()
      .some((member) => member.description?.links.awaits)
  ) {
    const error = new Error("require() cannot be used on an ESM graph with top-level await");
    throw Object.assign(error, { code: "ERR_REQUIRE_ASYNC_MODULE" });
  }
  evaluate(module);
  const namespace = namespaceOf(module);
  if (!run.isUnknown(namespace) && "module.exports" in namespace) return namespace["module.exports"];
  if (run.isUnknown(namespace) || !("default" in namespace)) return namespace;
  return "__esModule" in namespace ? namespace : Object.defineProperty(namespace, "__esModule", { value: true });
}

/** @type {Map<number, object>} */
const metas = new Map();

/** @param {number} id */
function importMeta(id) {
  if (!metas.has(id)) {
    const path = modules[id].description?.path ?? "";
    const { unknownObject } = run.unknowns;
    metas.set(id, {
      url: host.urlOfFile(path.toWellFormed()) ?? `file:///${encodeURI(path.toWellFormed())}`,
      filename: path,
      dirname: folderOf(path),
      main: id === 0 && !run.settings.hasEntry,
      resolve: () => unknownObject("import.meta.resolve()"),
      // Bundlers add this.
      get env() {
        return unknownObject("import.meta.env");
      },
    });
  }
  return metas.get(id);
}

module.exports = {
  copyBuiltinsAgain,
  importDynamically,
  importHere,
  importMeta,
  importModule,
  loadFirst,
  requireNamespace,
  runFirst,
  runScript,
};
