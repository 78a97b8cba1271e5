// The `mock` of `node:test`.

const run = require("../../language/run.js");
const { lazily } = require("../../node/members.js");
const { findMember, replaceMember } = require("./members.js");

/** @param {unknown[]} args @returns {[Function[], Record<string, any>]} */
const sort = (args) => [
  args.filter((arg) => typeof arg === "function"),
  args.find((arg) => typeof arg === "object" && arg !== null) ?? {},
];

/** @param {Function} original @param {Function} first @param {number | undefined} times @param {() => void} [undo] @returns {any} */
function createMock(original, first, times, undo) {
  let body = first;
  /** @type {object[]} */
  let calls = [];
  /** @type {Map<number, Function>} */
  const once = new Map();
  const context = {
    get calls() {
      return [...calls];
    },
    callCount: () => calls.length,
    mockImplementation: (/** @type {Function} */ next) => void (body = next),
    mockImplementationOnce: (/** @type {Function} */ next, call = calls.length) => void once.set(call, next),
    resetCalls: () => void (calls = []),
    restore: () => void (undo ? undo() : (body = original)),
  };
  /** @this {unknown} @param {unknown[]} args */
  function mock(...args) {
    const chosen = once.get(calls.length) ?? body;
    /** @type {Record<string, unknown>} */
    const record = { arguments: args, error: undefined, result: undefined, target: new.target && original, this: this };
    once.delete(calls.length);
    if (calls.length + 1 === times) context.restore();
    try {
      return (record.result = new.target
        ? Reflect.construct(chosen, args, new.target)
        : Reflect.apply(chosen, this, args));
    } catch (error) {
      throw (record.error = error);
    } finally {
      calls.push(record);
    }
  }
  if (!run.isUnknown(original)) {
    Object.defineProperties(Object.setPrototypeOf(mock, original), {
      name: { value: original.name },
      length: { value: original.length },
    });
    if (original.prototype) mock.prototype = original.prototype;
  }
  for (const each of [mock, context]) run.triggers.set(each, () => [body, original, ...once.values()]);
  return Object.defineProperty(mock, "mock", { value: context });
}

function createTracker() {
  /** @type {Array<() => void>} */
  const restorers = [];
  /** @type {{ reset(): void } | undefined} */
  let timers;
  /** @param {any} mock */
  const keep = (mock) => (restorers.push(mock.mock.restore), mock);

  /** @param {any} owner @param {string} key @param {unknown[]} args */
  function method(owner, key, ...args) {
    const [[body], { getter, setter, times }] = sort(args);
    const access = getter ? "get" : setter ? "set" : undefined;
    const original = access ? findMember(owner, key)?.[access] : owner[key];
    if (typeof original !== "function") throw new TypeError("The argument 'methodName' must be a method");
    const mock = createMock(original, body ?? original, times, () => undo());
    const undo = replaceMember(owner, key, mock, access);
    return keep(mock);
  }
  /** @param {string} half */
  const accessor =
    (half) =>
    (/** @type {unknown} */ owner, /** @type {string} */ key, /** @type {unknown[]} */ ...args) =>
      method(owner, key, ...sort(args)[0], { ...sort(args)[1], [half]: true });

  const tracker = {
    fn(/** @type {unknown[]} */ ...args) {
      const [[original = function () {}, body = original], { times }] = sort(args);
      return keep(createMock(original, body, times));
    },
    method,
    getter: accessor("getter"),
    setter: accessor("setter"),
    /** @param {any} owner @param {string} key @param {unknown[]} given */
    property(owner, key, ...given) {
      restorers.push(replaceMember(owner, key, given.length > 0 ? given[0] : owner[key]));
      return run.unknowns.unknown("mock.property()", { exists: true, leadsTo: [owner] });
    },
    /** @param {unknown} specifier @param {Record<string, any>} [options] */
    module(specifier, { namedExports, defaultExport, exports } = {}) {
      const { mock, unmock } = require("./module-mocks.js");
      mock(specifier, () => ({ default: defaultExport, ...namedExports, ...exports }));
      restorers.push(() => unmock(specifier));
      return { restore: () => unmock(specifier) };
    },
    restoreAll: () => restorers.forEach((restore) => restore()),
    reset() {
      restorers.splice(0).forEach((restore) => restore());
      timers?.reset();
    },
  };
  return lazily(tracker, { timers: () => (timers = require("./node-timers.js").createTimers()) });
}

module.exports = { createTracker };
