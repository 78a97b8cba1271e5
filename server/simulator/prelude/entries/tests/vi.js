// Vitest's `vi`.

const run = require("../../language/run.js");
const { NativePromise } = require("../../language/promises.js");
const registry = require("../../language/modules/registry.js");
const { task } = require("../../language/scheduling.js");
const { lazily, unmodelled, words } = require("../../node/members.js");
const { process } = require("../../node/process.js");
const { majorOf } = require("./config.js");
const { current } = require("./trial.js");

const mocks = () => require("./mock-functions.js");
const modules = () => require("./module-mocks.js");
const timers = () => require("./fake-timers.js");

const LOOP_LIMIT = 10_000;
/** Vitest leaves these alone unless it is told otherwise. */
const MICROTASKS = ["nextTick", "queueMicrotask"];
const CONTROLS = words(`advanceTimersByTime advanceTimersToNextTimer runAllTimers runOnlyPendingTimers`);

/** @type {Array<Array<() => unknown>>} */
const [stubbedGlobals, stubbedVariables] = [[], []];
/** @param {any} stubs */
const undoAll = (stubs) => () =>
  stubs
    .splice(0)
    .toReversed()
    .forEach((/** @type {Function} */ undo) => undo());
Object.assign(current.resets, { unstubGlobals: undoAll(stubbedGlobals), unstubEnvs: undoAll(stubbedVariables) });

function fakeClock() {
  const clock = timers().installed();
  if (!clock) throw new Error("A function to advance timers was called but the timers APIs are not mocked.");
  return clock;
}

/** @param {unknown} specifier @param {any} [factory] */
function mock(specifier, factory) {
  if (typeof factory === "function") modules().mockWithFactory(specifier, factory);
  else modules().mock(specifier, () => modules().defaultMockOf(specifier, factory?.spy));
  run.beforeImports = modules().prepareFactories;
}

/** @param {Record<string, any>} config */
function createVi(config) {
  /** The date that was set while timers were real. @type {unknown} */
  let setDate;
  /** These return `vi`. @type {Record<string, (...args: any[]) => unknown>} */
  const chained = {
    useFakeTimers(options = {}) {
      const { toFake, toNotFake = [], now = setDate, loopLimit, shouldAdvanceTime, advanceTimeDelta } = options;
      const usesModules = ["node:timers", "node:timers/promises"].some((name) => name in registry.modules);
      if (options.fakeNodeBuiltins || (usesModules && majorOf("vitest") < 5))
        run.unknowns.doubt("model", "fake timers in node:timers");
      const names = toFake ?? timers().ALL.filter((name) => !MICROTASKS.includes(name) && !toNotFake.includes(name));
      const time = now ?? (timers().installed() && timers().now());
      const step = shouldAdvanceTime && (advanceTimeDelta ?? 20);
      timers().install({ names, time, limit: loopLimit ?? LOOP_LIMIT, step });
      setDate = undefined;
    },
    useRealTimers: () => ((setDate = undefined), timers().uninstall()),
    setSystemTime(time) {
      if (!timers().installed()) setDate = time;
      timers().setSystemTime(time);
    },
    setTimerTickMode: (mode, step) => (fakeClock(), timers().setTickMode(mode, step)),
    clearAllMocks: () => mocks().clearAllMocks(),
    resetAllMocks: () => mocks().resetAllMocks(),
    restoreAllMocks: () => mocks().restoreAllMocks(),
    resetModules: () => modules().resetModules(),
    stubGlobal(name, value) {
      const replaced = new (require("./replacing.js").Replacements)();
      replaced.put(globalThis, name, value);
      stubbedGlobals.push(() => replaced.restore());
    },
    stubEnv(name, value) {
      const before = process.env[name];
      stubbedVariables.push(() => (process.env[name] = before));
      if (value === undefined) delete process.env[name];
      else process.env[name] = value;
    },
    unstubAllGlobals: undoAll(stubbedGlobals),
    unstubAllEnvs: undoAll(stubbedVariables),
  };
  const control = (/** @type {string} */ name) => (/** @type {unknown} */ arg) =>
    timers().controlsOf(fakeClock, false)[name](arg);
  for (const name of [...CONTROLS, "advanceTimersToNextFrame", "runAllTicks", "clearAllTimers"])
    chained[name] = control(name);

  /** @type {Record<string, any>} */
  const vi = {
    fn: (/** @type {Function} */ body) => mocks().fn(body),
    spyOn: (/** @type {[any, string]} */ ...args) => mocks().spyOn(...args),
    isMockFunction: (/** @type {unknown} */ value) => mocks().isMockFunction(value),
    mocked: (/** @type {unknown} */ value) => value,
    mockObject: (/** @type {unknown} */ value, /** @type {any} */ options) =>
      require("./automock.js").automock(value, options?.spy),
    hoisted: (/** @type {Function} */ factory) => factory(),
    defineHelper: (/** @type {Function} */ helper) => helper,
    mock,
    doMock(/** @type {unknown} */ specifier, /** @type {unknown} */ factory) {
      mock(specifier, factory);
      void modules().prepareFactories();
      return { [Symbol.dispose]: () => vi.unmock(specifier) };
    },
    unmock: (/** @type {unknown} */ specifier) => modules().unmock(specifier),
    doUnmock: (/** @type {unknown} */ specifier) => modules().unmock(specifier),
    importActual: (/** @type {unknown} */ specifier) => afterLoading(() => modules().importActual(specifier)),
    importMock: (/** @type {unknown} */ specifier) => afterLoading(() => modules().defaultMockOf(specifier)),
    isFakeTimers: () => timers().installed() !== undefined,
    getTimerCount: () => fakeClock().count,
    getMockedSystemTime: () => (vi.isFakeTimers() || setDate !== undefined ? new Date() : null),
    getRealSystemTime: () => require("../../common/clock.js").now(),
    setConfig: (/** @type {object} */ changes) => void Object.assign(config, changes),
  };
  for (const [name, action] of Object.entries(chained))
    vi[name] = (/** @type {unknown[]} */ ...args) => (action(...args), vi);
  for (const name of CONTROLS.map((each) => `${each}Async`))
    vi[name] = (/** @type {unknown} */ arg) => control(name)(arg);
  lazily(vi, { waitFor: () => require("./polling.js").waitFor, waitUntil: () => require("./polling.js").waitUntil });
  return unmodelled(vi, "vi", "when isWhenChain dynamicImportSettled resetConfig");
}

/** Vitest asks its server for each module. @param {() => unknown} load */
const afterLoading = (load) =>
  new NativePromise((resolve) => task("import()", "io", () => resolve(undefined))).then(load);

module.exports = { createVi };
