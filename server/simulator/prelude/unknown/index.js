// The one door through which the other layers use unknown values. Most programs need none, so
// nothing behind it is loaded until one does.

const run = require("../language/run.js");

/** @typedef {import("./value.js").Traits} Traits */

const values = () => require("./value.js");

/**
 * @template {Record<string, any>} Module
 * @template {keyof Module} Name
 * @param {() => Module} load
 * @param {Name} name
 * @returns {Module[Name]}
 */
const forward = (load, name) =>
  /** @type {any} */ ((/** @type {any[]} */ ...args) => (values(), load()[name](...args)));

const questions = () => require("./questions.js");
const failures = () => require("./failures.js");
const promises = () => require("./promises.js");
const outOfSight = () => require("./out-of-sight.js");

/**
 * Unknown data, which is surely no promise.
 * @param {unknown} source A name, or the unknown value that the data comes from.
 * @param {Traits} [traits]
 */
const unknownData = (source, traits) =>
  typeof source === "string" ? values().unknown(source, { isData: true, ...traits }) : values().derive(source, traits);

module.exports = {
  /** @param {unknown} value @param {import("./value.js").Traits} traits */
  addTraits: (value, traits) => void Object.assign(require("./value.js").factsOf(value), traits),
  /** Whether its answers have shown that it is falsy. @param {unknown} value */
  isAbsent(value) {
    const { isTruthy, isMissing, equals } = require("./value.js").factsOf(value);
    return isTruthy === false || isMissing === true || (equals !== undefined && !equals.value);
  },
  /** @param {number} site */
  lap: (site) => require("./progress.js").lap(site),
  asPlainList: forward(() => require("./loops.js"), "asPlainList"),
  unknown: forward(values, "unknown"),
  sameResult: forward(() => require("./results.js"), "sameResult"),
  unknownData,
  /** A global of the platform that is not modelled. @param {string} name @param {Traits} [traits] */
  platformGlobal(name, traits) {
    const isClass = /^[A-Z]/.test(name) && !/^(WebAssembly|CSS|Temporal|Intl|GPU[A-Za-z]+)$/.test(name);
    return values().unknown(name, {
      exists: true,
      ...traits,
      ...(isClass && { type: "function", isPlatformClass: true }),
    });
  },
  /** Unknown data that is surely an object. @param {unknown} source */
  unknownObject: (source) => unknownData(source, { exists: true }),
  /** Makes an object unknown from now on, since something unknown went into it. @param {object} object @param {unknown} source */
  becomeUnknown(object, source) {
    if (run.isUnknown(object)) return;
    const value = unknownData(source, { exists: true });
    if (!values().become(object, value)) questions().doubt("value", value);
  },
  /** @param {unknown} value An unknown value. */
  nameOf: (value) => values().factsOf(value).name,
  /** @param {unknown} value An unknown value. */
  likelyOf: (value) => values().factsOf(value).likely,
  /** @param {unknown} value An unknown value. */
  instantOf: (value) => values().factsOf(value).instant,
  display: forward(values, "display"),
  rename: forward(values, "rename"),
  /** A value as a boolean. For an unknown one that is a question. @param {unknown} value */
  toFlag: (value, isUsual = false) =>
    run.isUnknown(value) ? questions().isTruthy(value, { site: 0, answer: isUsual, otherwise: isUsual }) : !!value,
  /** Whether an unknown number is at most `bound`, under a name of its own. @param {string} name @param {unknown} value @param {number} bound */
  isAtMost: (name, value, bound) => require("./operators.js").isAtMost(name, value, bound),
  toDelay: forward(() => require("./delays.js"), "toDelay"),
  departs: forward(questions, "departs"),
  doubt: forward(questions, "doubt"),
  mayFail: forward(failures, "mayFail"),
  mayRefuse: forward(failures, "mayRefuse"),
  mayReport: forward(failures, "mayReport"),
  mayThrow: forward(failures, "mayThrow"),
  noteHandled: forward(failures, "noteHandled"),
  noteUncaught: forward(failures, "noteUncaught"),
  asAwaited: forward(promises, "asAwaited"),
  asPromise: forward(promises, "asPromise"),
  handOver: forward(outOfSight, "handOver"),
  forgetAnswersAbout: forward(questions, "forgetAnswersAbout"),
  loadsScript: forward(outOfSight, "loadsScript"),
  /** Something that other scripts, or files of the project that are missing, provide. @param {string} name @param {Traits} [traits] */
  foreign: (name, traits) => values().unknown(name, { origin: outOfSight().OTHER_CODE, ...traits }),
  /** A module that is out of sight runs now. @param {unknown} exports */
  runsModule: (exports) => outOfSight().enter(values().factsOf(exports).name, values().factsOf(exports).origin),
  /** Whether calling a function could move a log. @param {unknown} callee */
  isLoud: (callee) => (values(), new (require("./reach.js").Reach)((reach) => reach.add(callee, false)).isLoud),
  isLooking: () => require("./state.js").isLooking,
  /** The call that is under way takes any number of arguments. */
  claimSpread: () => void (require("./state.js").unclaimed = undefined),
  isTooMuchChance: forward(() => require("./numbers.js"), "isTooMuch"),
};
