// Everything on `process` but `nextTick`.

const host = require("../host.js");
const run = require("../language/run.js");
const { elapsed } = require("../common/clock.js");
const { task } = require("../language/scheduling.js");
const EventEmitter = require("./event-emitter.js");
const { argv, env, fact, withFacts } = require("./environment.js");
const { lazily, unmodelled } = require("./members.js");
const { unknown, unknownData, unknownObject } = require("../unknown/index.js");
const { lifecycle, process } = require("./process.js");

/** Milliseconds that Node took to start. */
const STARTUP = 25;
const TEXT = { type: "string", exists: true };
const OUTSIDE_EVENTS = /^(SIG[A-Z0-9]+|message|disconnect|worker|workerMessage)$/;

Object.setPrototypeOf(process, Object.create(EventEmitter.prototype, { [Symbol.toStringTag]: { value: "process" } }));
EventEmitter.call(process);
const events = (lifecycle.events = require("./process-events.js"));

for (const name of /** @type {const} */ (["on", "addListener", "prependListener"])) {
  process[name] = (/** @type {unknown} */ event, /** @type {Function} */ listener) => {
    if (typeof event === "string" && OUTSIDE_EVENTS.test(event)) host.leaveOpen();
    return EventEmitter.prototype[name].call(process, event, listener);
  };
}

const nanoseconds = () => Math.round((STARTUP + elapsed()) * 1e6);

/** @param {[number, number]} [since] */
function hrtime(since) {
  if (run.isUnknown(since)) return unknownObject("process.hrtime()");
  const total = nanoseconds() - (since ? since[0] * 1e9 + since[1] : 0);
  return [Math.floor(total / 1e9), total % 1e9];
}

/** Only a signal to this very process can run the program's code. @param {unknown} pid @param {unknown} signal */
function kill(pid, signal = "SIGTERM") {
  if (signal === 0 || pid !== process.pid) return true;
  if (process.listenerCount(signal) === 0) host.exit(1, run.cursor[0]);
  const [handler] = process.listeners(signal);
  host.setReferenced(
    task("signal", "io", () => process.emit(signal, signal), { handler }),
    false,
  );
  return true;
}

/** What the program has already set stays. */
const overrides = { ...process };

Object.assign(process, {
  _exiting: false,
  exitCode: undefined,
  exit: events.exit,
  abort: () => host.exit(134, run.cursor[0]),
  kill,
  emitWarning: events.emitWarning,
  setUncaughtExceptionCaptureCallback: events.setCapture,
  hasUncaughtExceptionCaptureCallback: events.hasCapture,
  hrtime: Object.assign(hrtime, { bigint: () => BigInt(nanoseconds()) }),
  uptime: () => nanoseconds() / 1e9,
  cwd: () => unknown("process.cwd()", { isData: true, exists: true }),
  getBuiltinModule: (/** @type {string} */ specifier) => run.runtime.builtin(specifier),
  ref: (/** @type {any} */ handle) => void handle?.ref?.(),
  unref: (/** @type {any} */ handle) => void handle?.unref?.(),
  // Packages test these to learn where they run, and the model is of this version.
  version: "v26.0.0",
  versions: unmodelled({ node: "26.0.0", v8: "14.6.202.34-node.34" }, "process.versions", "uv modules openssl", {
    isData: true,
    exists: true,
  }),
  release: { name: "node" },
  title: "node",
});
withFacts(process, {
  argv,
  env,
  platform: fact("process.platform", "linux", TEXT),
  arch: fact("process.arch", "x64", TEXT),
  execArgv: fact("process.execArgv", [], { exists: true }),
});
lazily(process, {
  stdout: () => require("./stdio.js").output("process.stdout", 1),
  stderr: () => require("./stdio.js").output("process.stderr", 2),
  stdin: () => require("./stdio.js").input(),
  // Only a forked process has these.
  send: () => unknown("process.send", { isLikelyTruthy: false }),
  connected: () => unknownData("process.connected"),
});
unmodelled(
  process,
  "process",
  `pid ppid execPath argv0 config features report debugPort allowedNodeEnvironmentFlags umask
  chdir cpuUsage threadCpuUsage resourceUsage memoryUsage constrainedMemory availableMemory getActiveResourcesInfo
  _getActiveHandles _getActiveRequests getuid geteuid getgid getegid getgroups setuid seteuid setgid setegid setgroups
  initgroups loadEnvFile setSourceMapsEnabled _rawDebug moduleLoadList sourceMapsEnabled`,
  { isData: true, exists: true },
);
unmodelled(
  process,
  "process",
  "binding dlopen execve finalization openStdin disconnect reallyExit addUncaughtExceptionCaptureCallback",
);

module.exports = Object.assign(process, overrides);
