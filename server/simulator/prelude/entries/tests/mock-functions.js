// The mock functions and spies of Jest and Vitest.

const run = require("../../language/run.js");
const { NativePromise, follow } = require("../../language/promises.js");
const { majorOf } = require("./config.js");
const { current } = require("./trial.js");

/**
 * @typedef {object} Behaviour
 * @property {Function} [given] What it was made with.
 * @property {Function} [original] What a spy stands in for.
 * @property {Function} [always]
 * @property {Function[]} once
 * @property {() => void} [restore]
 * @property {string} [name]
 */

const isVitest = run.settings.runner === "vitest";
/** @type {Map<any, Behaviour>} */
const behaviours = new Map();
let callCount = 0;

const createState = () => ({
  /** @type {unknown[][]} */ calls: [],
  /** @type {unknown[]} */ contexts: [],
  /** @type {unknown[]} */ instances: [],
  /** @type {number[]} */ invocationCallOrder: [],
  /** @type {object[]} */ results: [],
  /** @type {object[]} */ settledResults: [],
});

/** @param {any} mock @returns {Behaviour} */
const behaviourOf = (mock) => /** @type {Behaviour} */ (behaviours.get(mock));

/** @param {any} mock @param {any} receiver @param {unknown[]} args @param {Function | undefined} Type */
function callMock(mock, receiver, args, Type) {
  const [behaviour, state] = [behaviourOf(mock), mock.mock];
  const [result, settled] = [{ type: "incomplete" }, { type: "incomplete" }];
  const entries = {
    calls: args,
    contexts: receiver,
    instances: receiver,
    invocationCallOrder: ++callCount,
    results: result,
    settledResults: settled,
  };
  for (const [list, entry] of Object.entries(entries)) state[list].push(entry);
  state.lastCall = args;
  const body = behaviour.once.shift() ?? behaviour.always ?? behaviour.original;
  /** @param {string} type */
  const settle = (type) => (/** @type {unknown} */ value) => void Object.assign(settled, { type, value });
  try {
    const isClass =
      Type && body && (isVitest || Reflect.getOwnPropertyDescriptor(body, "prototype")?.writable === false);
    if (isClass && isVitest && body.prototype && !run.isUnknown(body))
      Reflect.setPrototypeOf(mock.prototype, body.prototype);
    const value = isClass
      ? Reflect.construct(body, args, isVitest ? Type : body)
      : body && Reflect.apply(body, receiver, args);
    if (isClass) state.instances[state.instances.length - 1] = value;
    Object.assign(result, { type: "return", value });
    // By watching the promise, Vitest handles its rejection.
    if (isVitest && !run.isUnknown(value) && value instanceof NativePromise)
      follow(value, settle("fulfilled"), settle("rejected"));
    else settle("fulfilled")(value);
    return value;
  } catch (error) {
    Object.assign(result, { type: "throw", value: error });
    settle("rejected")(error);
    throw error;
  }
}

/** For each way to set a result, the implementation that it stands for. @type {Record<string, (value: any) => Function>} */
const IMPLEMENTATIONS = {
  mockImplementation: (body) => body,
  mockReturnValue: (value) => holding(value, () => value),
  mockResolvedValue: (value) => holding(value, () => NativePromise.resolve(value)),
  mockRejectedValue: (value) => holding(value, () => NativePromise.reject(value)),
  mockThrow: (value) =>
    holding(value, () => {
      throw value;
    }),
  mockReturnThis: () =>
    /** @this {unknown} */ function () {
      return this;
    },
};

/** Lets the static analysis find a value in a function of ours. @param {unknown} value @param {Function} body */
const holding = (value, body) => Object.assign(body, { value });

/** @type {Record<string | symbol, any> & ThisType<any>} */
const methods = {
  __proto__: Function.prototype,
  _isMockFunction: true,
  mockClear() {
    Object.assign(this.mock, createState(), { lastCall: undefined });
    return this;
  },
  /** Jest leaves it with nothing to do, and Vitest with what it began with. */
  mockReset() {
    const behaviour = behaviourOf(this.mockClear());
    Object.assign(behaviour, { once: [], always: isVitest ? behaviour.given : undefined });
    return this;
  },
  mockRestore() {
    behaviourOf(this.mockReset()).restore?.();
  },
  [Symbol.dispose]() {
    this.mockRestore();
  },
  /** @param {string} name */
  mockName(name) {
    behaviourOf(this).name = name;
    return this;
  },
  getMockName() {
    return behaviourOf(this).name ?? (isVitest ? "vi.fn()" : "jest.fn()");
  },
  getMockImplementation() {
    return (isVitest && behaviourOf(this).once[0]) || behaviourOf(this).always;
  },
  /** @param {Function} body @param {() => any} callback */
  withImplementation(body, callback) {
    const behaviour = behaviourOf(this);
    const { always, once } = behaviour;
    const undo = () => void Object.assign(behaviour, { always, once });
    Object.assign(behaviour, { always: body, once: [] });
    const result = callback();
    return result instanceof NativePromise ? result.then(undo) : undo();
  },
};
for (const [name, bodyFor] of Object.entries(IMPLEMENTATIONS)) {
  Object.assign(methods, {
    /** @param {unknown} value */
    [name](value) {
      behaviourOf(this).always = bodyFor(value);
      return this;
    },
    /** @param {unknown} value */
    [`${name}Once`](value) {
      behaviourOf(this).once.push(bodyFor(value));
      return this;
    },
  });
}

/** @param {unknown} value */
const isMockFunction = (value) => behaviours.has(value);

/** @param {Partial<Behaviour>} behaviour @returns {any} */
function createMock(behaviour) {
  /** @this {unknown} @param {unknown[]} args @returns {unknown} */
  function mock(...args) {
    return callMock(mock, this, args, new.target);
  }
  const { length, name } = behaviour.given ?? behaviour.original ?? {};
  Object.defineProperties(Object.setPrototypeOf(mock, methods), {
    length: { value: typeof length === "number" ? length : 0 },
    name: { value: typeof name === "string" && behaviour.original ? name : "Mock" },
    mock: { value: createState() },
  });
  behaviours.set(mock, { once: [], always: behaviour.given, ...behaviour });
  run.triggers.set(mock, () => {
    const { once, always, original } = behaviourOf(mock);
    return [...once, always, original].flatMap((body) => [
      body,
      body && !run.isUnknown(body) && Reflect.getOwnPropertyDescriptor(body, "value")?.value,
    ]);
  });
  return mock;
}

/** @param {Function} [given] */
const fn = (given) => (isVitest && isMockFunction(given) ? given : createMock({ given }));

/** @param {any} owner @param {string} key @param {"get" | "set"} [access] */
function spyOn(owner, key, access) {
  const { findMember, replaceMember } = require("./members.js");
  const original = access ? findMember(owner, key)?.[access] : owner[key];
  if (isMockFunction(original)) return original;
  if (typeof original !== "function" && !access)
    throw new TypeError(`Cannot spy on ${String(key)}, which is not a function`);
  const value = access === "get" && !original ? owner[key] : undefined;
  const body = original ?? (() => value);
  const mock = createMock(isVitest ? { original: body } : { given: body });
  if (!access && !run.isUnknown(original)) Object.assign(mock, original);
  behaviourOf(mock).restore = replaceMember(owner, key, mock, access);
  return mock;
}

/** @param {"mockClear" | "mockReset"} method */
const forAll = (method) => () => [...behaviours.keys()].forEach((mock) => methods[method].call(mock));

/** What `jest.replaceProperty` has to undo. @type {Array<() => void>} */
const restorers = [];

const all = {
  clearAllMocks: forAll("mockClear"),
  resetAllMocks: forAll("mockReset"),
  restoreAllMocks() {
    // Before version 30, Jest also resets every mock.
    if (majorOf("jest") < 30) all.resetAllMocks();
    for (const behaviour of [...behaviours.values()].toReversed()) {
      behaviour.restore?.();
      behaviour.restore = undefined;
    }
    for (const restore of restorers.splice(0)) restore();
  },
};
Object.assign(current.resets, {
  restoreMocks: all.restoreAllMocks,
  mockReset: all.resetAllMocks,
  resetMocks: all.resetAllMocks,
  clearMocks: all.clearAllMocks,
});

module.exports = { ...all, createMock, fn, isMockFunction, restorers, spyOn };
