// Calls a function that the file never calls, with unknown arguments (`syntax/rewrite/offers.rs`).

const host = require("./host.js");
const run = require("./run.js");
const { unknown } = require("./unknown/value.js");

/** @typedef {(args: unknown[]) => unknown} Call */

/** For each function's site, what makes it ready to call. @type {Map<number, () => Call>} */
const offers = new Map();
/** @type {Array<() => void>} */
const forgetters = [];
/** @type {Call | undefined} */
let ready;

/** @param {string[]} names */
const unknownArguments = (names) => names.map((name) => unknown(name));

/**
 * What a variable or field may hold after calls that we have not seen. Functions stay, since they may print.
 * @param {string} name
 * @param {any} value
 */
function forget(name, value) {
  if (typeof value === "function") return value;
  if (Object.prototype.toString.call(value) !== "[object Object]") return unknown(name, { exists: Object(value) === value });
  for (const [key, { value: inner, writable }] of Object.entries(Object.getOwnPropertyDescriptors(value))) {
    if (writable && typeof inner !== "function") value[key] = unknown(`${name}.${key}`);
  }
  return value;
}

/** @param {any} constructor */
function instantiate(constructor) {
  const count = Math.max(constructor.length, Object.getPrototypeOf(constructor).length ?? 0);
  return new constructor(...Array.from({ length: typeof count === "number" ? count : 0 }, () => unknown("a constructor argument")));
}

/** @param {() => void} step */
function tryStep(step) {
  try {
    step();
  } catch {
    // The arguments are unknown, so an error says nothing about the program.
  }
}

const helpers = {
  forget,
  /** @param {() => void} forgetter */
  onForget: (forgetter) => void forgetters.push(forgetter),
  /** @param {number} site @param {Function} callee */
  offer(site, callee) {
    offers.set(site, () => (args) => Reflect.apply(callee, unknown("this"), args));
    return callee;
  },
  /**
   * @param {number} site
   * @param {"owner" | "instance" | "new"} mode
   * @param {(self: any) => Function} pick
   * @param {(self: any) => void} forgetFields
   * @param {any} owner An object, or a class.
   */
  offerMember(site, mode, pick, forgetFields, owner) {
    offers.set(site, () => {
      if (mode === "new") return (args) => new owner(...args);
      const self = mode === "instance" ? instantiate(owner) : owner;
      tryStep(() => forgetFields(self));
      return (args) => Reflect.apply(pick(self), self, args);
    });
    return owner;
  },
};

module.exports = {
  helpers,
  /** @param {number} site */
  isOffered: (site) => offers.has(site),
  /** @param {number} site */
  prepare(site) {
    ready = undefined;
    tryStep(() => (ready = offers.get(site)?.()));
    forgetters.splice(0).forEach(tryStep);
  },
  /** @param {number} _site @param {string[]} parameters */
  call(_site, parameters) {
    host.leaveOpen();
    run.cursor[0] = 0;
    tryStep(() => {
      /** @type {any} */
      const result = ready?.(unknownArguments(parameters));
      const tag = run.isUnknown(result) ? "" : result?.[Symbol.toStringTag];
      if (tag === "Generator") result.take(100).toArray();
      if (tag === "AsyncGenerator") void Array.fromAsync(result);
    });
  },
};
