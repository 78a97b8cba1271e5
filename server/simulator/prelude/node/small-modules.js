// Built-in modules that mostly export globals under another name.

const host = require("../host.js");
const run = require("../language/run.js");
const { coded } = require("./errors.js");
const { lazily, unmodelled, words } = require("./members.js");
const { unknown, unknownData } = require("../unknown/index.js");

const DATA = { isData: true, exists: true };

/**
 * Adds the named globals, as they were before the program could replace them.
 * @param {object} members
 * @param {string} names
 */
function withGlobals(members, names) {
  /** @type {Record<string, () => unknown>} */
  const modelled = { ...require("../common/globals.js"), ...require("./globals.js") };
  const maker = (/** @type {string} */ name) => modelled[name] ?? (() => Reflect.get(globalThis, name));
  return lazily(members, Object.fromEntries(words(names).map((name) => [name, maker(name)])));
}

function buffer() {
  const members = withGlobals(
    { kMaxLength: Number.MAX_SAFE_INTEGER, INSPECT_MAX_BYTES: 50 },
    "Blob Buffer File atob btoa",
  );
  return unmodelled(members, "buffer", "constants isAscii isUtf8 kStringMaxLength resolveObjectURL transcode", DATA);
}

/** @param {any} location */
function fileURLToPath(location) {
  if (run.isUnknown(location)) return unknown("fileURLToPath()", DATA);
  if (!`${location}`.startsWith("file:"))
    throw coded("ERR_INVALID_URL_SCHEME", "The URL must be of scheme file", TypeError);
  return host.fileOfUrl(`${location}`.toWellFormed()) ?? unknown("fileURLToPath()", DATA);
}

/** @param {string} path */
function pathToFileURL(path) {
  const url = run.isUnknown(path) ? undefined : host.urlOfFile(path.toWellFormed());
  return url === undefined ? unknown("pathToFileURL()", DATA) : new (require("../common/url.js").URL)(url);
}

function url() {
  const members = withGlobals(
    { Url: function Url() {}, fileURLToPath, pathToFileURL },
    "URL URLPattern URLSearchParams",
  );
  return unmodelled(
    members,
    "url",
    "domainToASCII domainToUnicode fileURLToPathBuffer format parse resolve resolveObject urlToHttpOptions",
    DATA,
  );
}

function perfHooks() {
  const members = withGlobals(
    {},
    "Performance PerformanceEntry PerformanceMark PerformanceMeasure PerformanceObserver performance",
  );
  return unmodelled(
    members,
    "perf_hooks",
    "constants createHistogram eventLoopUtilization monitorEventLoopDelay timerify",
    DATA,
  );
}

/** The file is taken to be the main thread's. Since it may be a worker's all the same, `parentPort` is not null. */
function workerThreads() {
  const { outsideEmitter } = require("./io.js");
  /** @this {object} */
  function Worker() {
    return new.target === Worker ? outsideEmitter("the worker") : this;
  }
  const members = {
    isMainThread: true,
    isInternalThread: false,
    threadId: 0,
    /** @param {unknown} port */
    receiveMessageOnPort(port) {
      if (run.isUnknown(port)) return unknownData("receiveMessageOnPort()");
      const { inbox } = require("../common/ports.js").endOf(port);
      return inbox.length === 0 || inbox[0].isFarewell ? undefined : { message: inbox.shift()?.data };
    },
  };
  lazily(members, {
    // A subclass inherits its methods from an unknown value.
    Worker: () => Object.assign(Worker, { prototype: outsideEmitter("the worker") }),
    parentPort: () => outsideEmitter("parentPort"),
    workerData: () => unknownData("workerData"),
  });
  return unmodelled(
    withGlobals(members, "BroadcastChannel MessageChannel MessagePort"),
    "worker_threads",
    `SHARE_ENV getEnvironmentData isMarkedAsUntransferable locks markAsUncloneable markAsUntransferable
    moveMessagePortToContext postMessageToThread resourceLimits setEnvironmentData threadName`,
  );
}

/** @param {unknown} location A module's path or URL. */
function createRequire(location) {
  const registry = require("../language/modules/registry.js");
  const text = run.isUnknown(location) ? "" : `${location}`.toWellFormed();
  const path = text.startsWith("file:") ? (host.fileOfUrl(text) ?? "") : text;
  const folderOf = (/** @type {string} */ file) => registry.folderOf(file.replaceAll("\\", "/"));
  const neighbor = Object.values(registry.modules).find(
    ({ description }) => description && folderOf(description.path) === folderOf(path),
  );
  if (neighbor?.description) return registry.createRequire(neighbor.description.id);
  const required = (/** @type {unknown} */ specifier) =>
    (typeof specifier === "string" && run.runtime.builtin(specifier)) || unknown("require()");
  return unmodelled(required, "require", "cache main resolve");
}

const syncBuiltinESMExports = () => require("../language/modules/esm.js").copyBuiltinsAgain();

function moduleModule() {
  const { isBuiltin } = require("./builtins.js");
  const members = lazily(
    { builtinModules: host.nodeBuiltins(), createRequire, isBuiltin, syncBuiltinESMExports },
    { Module: () => unknown("Module", { exists: true, known: { createRequire } }) },
  );
  return unmodelled(
    members,
    "module",
    `SourceMap _cache _extensions _findPath _load _nodeModulePaths _resolveFilename constants enableCompileCache
    findPackageJSON findSourceMap flushCompileCache getCompileCacheDir getSourceMapsSupport globalPaths prototype
    register registerHooks runMain setSourceMapsSupport stripTypeScriptTypes`,
  );
}

module.exports = { buffer, moduleModule, perfHooks, url, workerThreads };
