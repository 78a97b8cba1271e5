// Finds Node's built-in modules. Those that are not modelled are unknown values.

const host = require("../host.js");
const run = require("../language/run.js");
const { lazily, unmodelled } = require("./members.js");
const { unknown } = require("../unknown/index.js");

/** @type {Record<string, () => unknown>} */
const MODELLED = {
  assert: () => require("./assert.js"),
  "assert/strict": () => builtin("assert").strict,
  async_hooks: () => require("./async-hooks.js"),
  buffer: () => require("./small-modules.js").buffer(),
  child_process: () => require("./services.js").childProcess(),
  console: () => unmodelled(Reflect.get(globalThis, "console"), "console", "Console context createTask"),
  crypto: () => require("./services.js").crypto(),
  diagnostics_channel: () => require("./channels.js"),
  dns: () => require("./services.js").dns(),
  "dns/promises": () => require("./services.js").dnsPromises(),
  events: () => require("./events.js"),
  fs: () => require("./fs.js").fs,
  "fs/promises": () => require("./fs.js").promises,
  http: () => require("./http/index.js").http,
  https: () => require("./http/index.js").https,
  module: () => require("./small-modules.js").moduleModule(),
  net: () => require("./net.js").net,
  os: () => require("./machine.js").os(),
  path: () => require("./path.js"),
  "path/posix": () => Object(builtin("path")).posix,
  perf_hooks: () => require("./small-modules.js").perfHooks(),
  process: () => require("./process-members.js"),
  querystring: () => require("./querystring.js"),
  stream: () => require("./stream/index.js").Stream,
  "stream/consumers": () => require("./stream/index.js").consumers,
  "stream/promises": () => require("./stream/index.js").promises,
  string_decoder: () => require("./string-decoder.js"),
  timers: () => lazily({ ...require("./timers.js").globals }, { promises: () => builtin("timers/promises") }),
  "timers/promises": () => require("./timers-promises.js"),
  tty: () => require("./machine.js").tty(),
  url: () => require("./small-modules.js").url(),
  util: () => require("./util.js"),
  "util/types": () => require("./util-types.js"),
  worker_threads: () => require("./small-modules.js").workerThreads(),
  zlib: () => require("./services.js").zlib(),
};

/** Their functions neither cancel nor fire the program's other callbacks, and do not block. */
const SELF_CONTAINED = /^(path|url|util|fs|crypto|dns|zlib|querystring|timers\/promises)(\/|$)/;
const NAMES = new Set(host.nodeBuiltins());

/** @type {Map<string, unknown>} */
const loaded = new Map();

/** @param {string} specifier */
const isBuiltin = (specifier) => specifier.startsWith("node:") || NAMES.has(specifier);

/** @param {object} exports @param {boolean} isSelfContained */
function mark(exports, isSelfContained) {
  if (isSelfContained) run.selfContained.add(exports);
  for (const { value } of Object.values(Object.getOwnPropertyDescriptors(exports))) {
    if (typeof value === "function") (isSelfContained ? run.selfContained : run.moduleFunctions).add(value);
  }
}

/** @param {string} specifier @returns {any} */
function builtin(specifier) {
  if (!isBuiltin(specifier)) return undefined;
  const name = specifier.replace(/^node:/, "");
  if (!loaded.has(name)) {
    const exports = Object.hasOwn(MODELLED, name) ? MODELLED[name]() : unknown(name, { exists: true });
    loaded.set(name, exports);
    if (!run.isUnknown(exports)) mark(/** @type {object} */ (exports), SELF_CONTAINED.test(name));
  }
  return loaded.get(name);
}

module.exports = { builtin, isBuiltin };
