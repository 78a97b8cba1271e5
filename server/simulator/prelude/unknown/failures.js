// Whether something outside fails is a choice, wherever the program could handle the failure. A path on
// which no handler sees it is left out.

const host = require("../host.js");
const run = require("../language/run.js");
const { NativeSet } = require("./native.js");
const state = require("./state.js");
const { departs } = require("./questions.js");
const { factsOf, isUnknown, unknown } = require("./value.js");

/** The failures that no handler has seen yet. @type {Set<unknown>} */
const unseen = new NativeSet();
/** How many places on the stack may take an error. It errs on the high side. */
let catchers = 0;
let leastCatchers = 0;
/** The progress at the last place that could have thrown. */
let lastChance = -Infinity;

const hasHandlers = () => (run.handling.locally || run.handling.globally) && !run.giveUpPackage;

/** @param {string} name */
function failure(name) {
  const error = unknown(`the error of ${name}`, { exists: true, isData: true, type: "object" });
  unseen.add(error);
  return error;
}

/** An error if this path has the operation fail. For one that is thrown or rejected. @param {string} name */
const mayFail = (name, site = 0) => (hasHandlers() && departs("fails", name, site) ? failure(name) : undefined);

/** The same, for an error that is given to a callback or a listener, which is always a handler. @param {string} name */
function mayReport(name, site = 0) {
  if (!departs("fails", name, site)) return undefined;
  const error = failure(name);
  unseen.delete(error);
  return error;
}

/**
 * Throws on the path where `name` does. With nothing done since the last such place, that one stands for both.
 * @param {string} name
 * @param {number} [ownProgress] How much of the progress is this very operation's.
 */
function mayThrow(name, ownProgress = 1) {
  // A throw that comes only once makes no cycle.
  if (run.settings.isProbing) return;
  if (state.isLooking || !hasHandlers() || (catchers <= 0 && !run.handling.globally)) return;
  const isNew = state.progress - lastChance > ownProgress;
  lastChance = state.progress;
  if (isNew && departs("throws", name)) throw failure(name);
}

/** By value: whether the built-in that was first given it has refused it. @type {WeakMap<object, boolean>} */
const refused = new WeakMap();

/** To a witness, a built-in that refuses a value does so each time. @param {string} name @param {unknown} value */
function mayAlwaysRefuse(name, value) {
  if (!run.settings.isProbing || !isUnknown(value) || state.isLooking || !hasHandlers()) return;
  const facts = factsOf(value);
  if (!refused.has(facts)) refused.set(facts, departs("throws", `${name} of ${facts.name}`));
  if (refused.get(facts)) throw new TypeError(`${name} refuses ${facts.name}`);
}

/** To a witness, a text that an argument should hold may be missing each time. @param {import("./value.js").Facts} text @param {string} key */
function mayAlwaysLack(text, key) {
  const isText = !(key in Array.prototype) && /^\D/.test(text.key ?? "") && text.origin.isArgument;
  if (!isText || state.isLooking || !hasHandlers()) return;
  text.isMissing ??= departs("missing", text.name);
  if (text.isMissing) throw new TypeError(`Cannot read properties of undefined (reading '${key}')`);
}

module.exports = {
  mayAlwaysLack,
  mayAlwaysRefuse,
  /** The async function that is called next has nobody in sight to take its rejection. */
  expectNoHandler: () => void (catchers = -1),
  /** Calls a function whose errors reach none of the program's handlers. @template T @param {() => T} invoke @param {boolean} isAsync */
  unhandled(invoke, isAsync) {
    const outer = [catchers, leastCatchers];
    [catchers, leastCatchers] = [isAsync ? -1 : 0, 0];
    try {
      return invoke();
    } finally {
      [catchers, leastCatchers] = outer;
    }
  },
  mayFail,
  /** A built-in throws at a value of the wrong type. @param {string} name @param {unknown[]} args */
  mayRefuse(name, args) {
    const source =
      catchers > 0 ? args.find((arg) => typeof arg === "function" && isUnknown(arg) && !factsOf(arg).type) : undefined;
    if (source) mayThrow(`${name} ${factsOf(source).name}`, 0);
  },
  mayReport,
  mayThrow,
  /** @param {import("./value.js").Facts} owner It may be `null` or `undefined`. @param {string} key */
  mayLackMember: (owner, key) => void (catchers > 0 && mayThrow(`${owner.name}.${key}`, 0)),
  /** A promise job's error rejects a promise. @param {boolean} isMicrotask */
  beginJob(isMicrotask) {
    catchers = leastCatchers = isMicrotask ? 1 : 0;
  },
  /** @template T @param {T} value */
  try(value) {
    catchers++;
    state.progress += 2;
    return value;
  },
  /** @template T @param {T} value */
  tried(value) {
    if (catchers > leastCatchers) catchers--;
    state.progress += 2;
    return value;
  },
  /** A handler has got `error`, or with no argument, an error that it has no name for. @param {unknown} [error] */
  noteHandled(error) {
    state.progress += 2;
    if (error === undefined) unseen.clear();
    else unseen.delete(error);
  },
  /** Nothing caught `error`. Does not return if no handler ever saw it. @param {unknown} error */
  noteUncaught: (error) => void (unseen.has(error) && host.exclude()),
};
