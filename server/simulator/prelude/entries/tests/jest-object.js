// Jest's `jest`.

const run = require("../../language/run.js");
const { unmodelled, words } = require("../../node/members.js");

const mocks = () => require("./mock-functions.js");
const modules = () => require("./module-mocks.js");
const timers = () => require("./fake-timers.js");

const TIMER_LIMIT = 100_000;
const CONTROLS = words("advanceTimersByTime advanceTimersToNextTimer runAllTimers runOnlyPendingTimers");
/** After these, the order is not modelled. */
const ROUGH = words(
  "enableAutomock autoMockOn onGenerateMock unstable_mockModule unstable_unmockModule runAllImmediates",
);

/** With real timers Jest only warns. */
const fakeClock = () => timers().installed();

/** @param {unknown} specifier @param {() => unknown} [factory] */
const mock = (specifier, factory) => modules().mock(specifier, factory ?? (() => modules().defaultMockOf(specifier)));

/** @param {unknown} specifier */
const unmock = (specifier) => modules().unmock(specifier);

/** @param {any} owner @param {string} key @param {unknown} value */
function replaceProperty(owner, key, value) {
  const restore = require("./members.js").replaceMember(owner, key, value);
  mocks().restorers.push(restore);
  const replaced = { restore, replaceValue: (/** @type {unknown} */ next) => ((owner[key] = next), replaced) };
  return replaced;
}

/** @param {Record<string, any>} config */
function createJest(config) {
  /** These return `jest`. @type {Record<string, (...args: any[]) => unknown>} */
  const chained = {
    useFakeTimers(options = {}) {
      const { doNotFake = [], now, timerLimit, advanceTimers, legacyFakeTimers } = options;
      if (legacyFakeTimers || options === "legacy") run.unknowns.doubt("model", "Jest's legacy fake timers");
      const names = timers().ALL.filter((name) => !doNotFake.includes(name));
      const step = advanceTimers === true ? 20 : advanceTimers;
      timers().install({ names, time: now, limit: timerLimit ?? TIMER_LIMIT, step });
    },
    useRealTimers: () => timers().uninstall(),
    setTimerTickMode: ({ mode, delta }) => timers().setTickMode(mode, delta),
    clearAllMocks: () => mocks().clearAllMocks(),
    resetAllMocks: () => mocks().resetAllMocks(),
    restoreAllMocks: () => mocks().restoreAllMocks(),
    mock,
    doMock: mock,
    setMock: (specifier, exports) => mock(specifier, () => exports),
    unmock,
    dontMock: unmock,
    deepUnmock: unmock,
    disableAutomock() {},
    autoMockOff() {},
    resetModules: () => modules().resetModules(),
    isolateModules(callback) {
      const leave = modules().isolateModules();
      try {
        callback();
      } finally {
        leave();
      }
    },
    setTimeout: (timeout) => (config.testTimeout = typeof timeout === "number" ? timeout : 0),
    retryTimes(retries, options) {
      if (typeof retries !== "number" || options?.entireDescribe)
        run.unknowns.doubt("model", "how often a test is tried");
      Object.assign(config, options, { retries: typeof retries === "number" ? retries : 0 });
    },
  };
  for (const name of ROUGH) chained[name] = () => run.unknowns.doubt("model", `jest.${name}()`);

  /** @type {Record<string, any>} */
  const jest = {
    fn: (/** @type {Function} */ body) => mocks().fn(body),
    spyOn: (/** @type {[any, string]} */ ...args) => mocks().spyOn(...args),
    isMockFunction: (/** @type {unknown} */ value) => mocks().isMockFunction(value),
    mocked: (/** @type {unknown} */ value) => value,
    replaceProperty,
    requireActual: (/** @type {unknown} */ specifier) => modules().requireActual(specifier),
    requireMock: (/** @type {unknown} */ specifier) => modules().requireMock(specifier),
    createMockFromModule: (/** @type {unknown} */ specifier) =>
      require("./automock.js").automock(jest.requireActual(specifier)),
    async isolateModulesAsync(/** @type {Function} */ callback) {
      const leave = modules().isolateModules();
      try {
        await callback();
      } finally {
        leave();
      }
    },
    setSystemTime: (/** @type {unknown} */ time) => void (fakeClock() && timers().setSystemTime(time ?? 0)),
    getTimerCount: () => fakeClock()?.count ?? 0,
    getRealSystemTime: () => require("../../common/clock.js").now(),
    now: () => (fakeClock() ? timers().now() : jest.getRealSystemTime()),
    isEnvironmentTornDown: () => false,
  };
  for (const [name, action] of Object.entries(chained))
    jest[name] = (/** @type {unknown[]} */ ...args) => (action(...args), jest);
  for (const name of [
    ...CONTROLS.flatMap((each) => [each, `${each}Async`]),
    "advanceTimersToNextFrame",
    "runAllTicks",
    "clearAllTimers",
  ])
    jest[name] = (/** @type {unknown} */ arg) => timers().controlsOf(fakeClock, true)[name](arg);
  return unmodelled(jest, "jest", "getSeed");
}

module.exports = { createJest };
