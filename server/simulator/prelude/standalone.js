// Calls a function that the file never calls, with unknown arguments (`syntax/rewrite/offers.rs`).

const host = require("./host.js");
const run = require("./run.js");
const { unknown } = require("./unknown/value.js");

/** @typedef {(args: unknown[]) => unknown} Call */

/** For each function's site, what makes it ready to call. @type {Map<number, () => Call>} */
const offers = new Map();
/** Functions that were made more than once, so that no one of them stands for all. @type {Set<number>} */
const repeated = new Set();
/** @type {Array<() => void>} */
const forgetters = [];
/** @type {Call | undefined} */
let ready;
let running = 0;

/** @param {string[]} names */
const unknownArguments = (names) => names.map((name) => unknown(name));

/**
 * What a variable or field may hold after calls that we have not seen. Functions stay, since they may print.
 * @param {string} name
 * @param {any} value
 */
function forget(name, value) {
  if (typeof value === "function") return value;
  if (Object.prototype.toString.call(value) !== "[object Object]")
    return unknown(name, { exists: Object(value) === value });
  for (const [key, { value: inner, writable }] of Object.entries(Object.getOwnPropertyDescriptors(value))) {
    if (writable && typeof inner !== "function") value[key] = unknown(`${name}.${key}`);
  }
  return value;
}

/** A public field that is off, or a boolean, is there for other code to set. @param {any} self */
function forgetSwitches(self) {
  for (const [key, { value, writable }] of Object.entries(Object.getOwnPropertyDescriptors(self))) {
    if (writable && (!value || value === true)) self[key] = unknown(`this.${key}`);
  }
}

/** @param {any} constructor */
function instantiate(constructor) {
  const count = Math.max(constructor.length, Object.getPrototypeOf(constructor).length ?? 0);
  return new constructor(
    ...Array.from({ length: typeof count === "number" ? count : 0 }, () => unknown("a constructor argument")),
  );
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
  /** The rest parameter or `arguments` of the function at `site`. @param {number} site @param {unknown} list */
  variadic: (site, list) => (site === running ? unknown("the argument list", { exists: true }) : list),
  /** @param {() => void} forgetter */
  onForget: (forgetter) => void forgetters.push(forgetter),
  /** @param {number} site @param {Function} callee */
  offer(site, callee) {
    if (offers.has(site)) repeated.add(site);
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
      tryStep(() => forgetSwitches(self));
      return (args) => Reflect.apply(pick(self), self, args);
    });
    return owner;
  },
};

module.exports = {
  helpers,
  /** @param {number} site */
  isOffered: (site) => offers.has(site) && !repeated.has(site),
  /** @param {number} site */
  prepare(site) {
    ready = undefined;
    tryStep(() => (ready = offers.get(site)?.()));
    forgetters.splice(0).forEach(tryStep);
  },
  /** @param {number} site @param {string[]} parameters */
  call(site, parameters) {
    running = site;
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
