// Calls a function that the file never calls, with unknown arguments (`syntax/rewrite/offers.rs`).

const host = require("../host.js");
const run = require("../language/run.js");
const { MOST_PARAMETERS, rename, unknown } = require("../unknown/value.js");

/** @typedef {(args: unknown[]) => unknown} Call */

/** For each function's site, what makes it ready to call. @type {Map<number, () => Call>} */
const offers = new Map();
/** Functions that were made more than once, so that no one of them stands for all. @type {Set<number>} */
const repeated = new Set();
/** @type {Array<() => void>} */
const forgetters = [];
/** @type {Call | undefined} */
let ready;
let preparing = 0;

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

/**
 * A public field that is off, empty or a boolean is there for other code to set.
 * @param {string} name
 * @param {any} owner
 */
function forgetSwitches(name, owner) {
  for (const [key, { value, writable }] of Object.entries(Object.getOwnPropertyDescriptors(owner))) {
    const isOpenList = !run.isUnknown(value) && Array.isArray(value) && value.every(run.isUnknown);
    if (writable && (!value || value === true || isOpenList))
      owner[key] = unknown(`${name}.${key}`, { exists: isOpenList });
  }
}

/** An unknown base class may change the objects in an instance, as React does its `state`. @param {any} self */
function forgetShared(self) {
  let base = Object.getPrototypeOf(self);
  while (base && !run.isUnknown(base)) base = Object.getPrototypeOf(base);
  for (const [key, { value }] of Object.entries(base ? Object.getOwnPropertyDescriptors(self) : {})) {
    if (value?.constructor === Object) forget(`this.${key}`, value);
  }
}

/** @param {any} constructor */
function instantiate(constructor) {
  // Parameters with a default do not count in `length`, so there are arguments to spare.
  const args = unknownArguments(Array(MOST_PARAMETERS).fill("constructorArgument"));
  const self = new constructor(...args);
  for (const [key, { value }] of Object.entries(Object.getOwnPropertyDescriptors(self))) {
    if (args.some((arg) => arg === value)) rename(value, `this.${key}`);
  }
  return self;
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
  forgetSwitches,
  /**
   * What an emitter or store is, once the function at `subscriber` may have added a callback that prints.
   * @param {string} name
   * @param {unknown} value
   * @param {number} subscriber
   * @param {"printer" | "listener"} leadsTo
   */
  subscribed: (name, value, subscriber, leadsTo) =>
    subscriber === preparing ? value : unknown(name, { exists: true, leadsTo }),
  /**
   * A member that `self` reads but lacks comes from a subclass or a framework.
   * @param {any} self
   * @param {string} key
   * @param {boolean} mayPrint Whether a function of that name in the file can print.
   */
  supply(self, key, mayPrint) {
    let owner = self;
    while (owner && !run.isUnknown(owner) && !Object.hasOwn(owner, key)) owner = Object.getPrototypeOf(owner);
    if (!owner) self[key] = unknown(`this.${key}`, { leadsTo: mayPrint ? "printer" : undefined });
  },
  /** The rest parameter or `arguments` of the function at `site`. @param {number} site @param {unknown} list */
  variadic: (site, list) => (site === run.alone ? unknown("the argument list", { exists: true }) : list),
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
      tryStep(() => forgetSwitches("this", self));
      tryStep(() => forgetShared(self));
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
    preparing = site;
    tryStep(() => (ready = offers.get(site)?.()));
    forgetters.splice(0).forEach(tryStep);
  },
  /** @param {number} site @param {string[]} parameters */
  call(site, parameters) {
    run.alone = site;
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
