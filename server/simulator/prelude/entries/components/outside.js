// What lies around a component and is out of sight: its parent, and packages that need an app.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { enqueue } = require("../../language/scheduling.js");
const { unknown } = require("../../unknown/value.js");
const state = require("../../unknown/state.js");
const { noteUncaught } = require("../../unknown/failures.js");
const { doubt } = require("../../unknown/questions.js");
const { Reach } = require("../../unknown/reach.js");

/** The origin of props, context and injections. */
const PARENT = { isArgument: true };

/** @type {Map<string, unknown>} */
const givens = new Map();
/** @type {any} */
let allProps;
let propReads = 0;

/** Something of the parent's. It is the same at each render. @param {string} name @returns {any} */
function given(name) {
  if (!givens.has(name)) givens.set(name, unknown(name, { origin: PARENT }));
  return givens.get(name);
}

function props() {
  const known = new Proxy(
    {},
    {
      has: (_, key) => typeof key === "string" && !/^(__v_|then$)/.test(key),
      get: (_, key) => (propReads++, given(String(key))),
    },
  );
  return (allProps ??= unknown("props", { exists: true, settled: true, origin: PARENT, known }));
}

/** Puts the modules that match out of sight, installed or not. @param {(specifier: string) => boolean} isHidden */
function hidePackages(isHidden) {
  const { provide } = run;
  const traits = () => ({ exists: true, known: { __esModule: true }, origin: { isForeign: true } });
  /** @type {Map<string, unknown>} */
  const hidden = new Map();
  run.provide = (specifier) => {
    if (!isHidden(specifier)) return provide(specifier);
    if (!hidden.has(specifier)) hidden.set(specifier, unknown(specifier, traits()));
    return hidden.get(specifier);
  };
}

/**
 * Makes a wrapper count as a package's function to the static analysis, as all code that is compiled at run time does.
 * @type {(wrapper: Function) => any}
 */
const asPackage = /** @type {any} */ (
  new Function("wrapper", "return function (...args) { return wrapper.apply(this, args) }")
);

/** The framework may act from the next microtask on. @param {string} subject */
function doubtSoon(subject) {
  const [site] = run.cursor;
  if (state.isLooking) return;
  enqueue(() => {
    host.hideJob(0);
    doubt("model", subject, site);
  });
}

/** What a component throws without its app says nothing about the program. @param {unknown} error */
function doubtError(error) {
  noteUncaught(error);
  doubt("model", "the app around this component");
}

/** @param {unknown[]} values @param {unknown} [owner] */
const mayPrint = (values, owner) =>
  new Reach((it) => it.addAll(values, false, owner), { until: (it) => it.prints }).prints;

/** @type {Map<string, string[]>} */
const words = new Map();

/** The names in some code, and other words. @param {string} text */
function wordsOf(text) {
  if (!words.has(text)) words.set(text, [...new Set(text.match(/[A-Za-z$_\xaa-\uffff][\w$\xaa-\uffff]*/g))]);
  return words.get(text) ?? [];
}

module.exports = {
  PARENT,
  asPackage,
  countPropReads: () => propReads,
  doubtError,
  doubtSoon,
  /** @param {string} name */
  forgetGiven: (name) => void givens.delete(name),
  given,
  hidePackages,
  mayPrint,
  props,
  wordsOf,
};
