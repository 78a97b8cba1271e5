// Finds Node's built-in modules. Those that are not modelled are unknown values.

const { lazily, unknown, words } = require("./members.js");

/** @type {Record<string, () => unknown>} */
const MODELLED = {
  console: () => Reflect.get(globalThis, "console"),
  events: () => require("./events.js"),
  process: () => require("./process-members.js"),
  timers: () => lazily({ ...require("./timers.js").globals }, { promises: () => builtin("timers/promises") }),
};

const NAMES = words(`
  assert assert/strict async_hooks buffer child_process cluster console constants crypto dgram diagnostics_channel dns
  dns/promises domain events fs fs/promises http http2 https inspector inspector/promises module net os path path/posix
  path/win32 perf_hooks process punycode querystring readline readline/promises repl stream stream/consumers
  stream/promises stream/web string_decoder sys timers timers/promises tls trace_events tty url util util/types v8 vm
  wasi worker_threads zlib`);

/** @type {Map<string, unknown>} */
const loaded = new Map();

/** @param {string} specifier */
const isBuiltin = (specifier) => specifier.startsWith("node:") || NAMES.includes(specifier);

/** @param {string} specifier @returns {any} */
function builtin(specifier) {
  if (!isBuiltin(specifier)) return undefined;
  const name = specifier.replace(/^node:/, "");
  if (!loaded.has(name)) loaded.set(name, Object.hasOwn(MODELLED, name) ? MODELLED[name]() : unknown(name, { exists: true }));
  return loaded.get(name);
}

module.exports = { NAMES, builtin, isBuiltin };
