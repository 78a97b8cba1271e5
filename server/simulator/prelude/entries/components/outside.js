// What lies around a component and is out of sight: its parent and its app.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { enqueue } = require("../../language/scheduling.js");
const { factsOf, isUnknown, unknown } = require("../../unknown/value.js");
const state = require("../../unknown/state.js");
const { noteUncaught, unhandled } = require("../../unknown/failures.js");
const { READING } = require("../../unknown/objects.js");
const { doubt } = require("../../unknown/questions.js");
const { Reach } = require("../../unknown/reach.js");

/** The origin of props, context and injections. @type {import("../../unknown/value.js").Origin} */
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

/** Calls the parent's listener. @param {unknown[]} args */
const emit = (...args) => void given("emit")(...args);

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

/** The origins whose values stay as they are until a React component calls them. @type {Set<unknown>} */
const steady = new Set();

/** Whether each render reads the same. A call's result may differ, unless it is a hook's. @param {unknown} value */
const isSteady = (value) =>
  isUnknown(value) && steady.has(factsOf(value).origin) && !/(?<!\buse\w*)\(|…/.test(factsOf(value).name);

/** The parent may answer a call by giving the component other props, or by removing it. @param {() => boolean} mayPrintThen */
function watchParent(mayPrintThen) {
  PARENT.onEnter = (name) => {
    const method = name.includes(".") ? name.slice(name.lastIndexOf(".") + 1) : "";
    const onlyReads = method in String.prototype || READING.has(method);
    if (!onlyReads && mayPrintThen()) doubtSoon("what the parent does when it is called");
  };
}

/**
 * Makes a wrapper count as a package's function to the static analysis, as all code that is compiled at run time does.
 * @type {(wrapper: Function) => any}
 */
const asPackage = /** @type {any} */ (
  new Function("wrapper", "return function (...args) { return wrapper.apply(this, args) }")
);

/** Queues a microtask that the timeline does not show. @param {() => unknown} job */
const soon = (job) => enqueue(() => (host.hideJob(0), void job()));

/** The framework may act from the next microtask on. @param {string} subject */
function doubtSoon(subject) {
  const [site] = run.cursor;
  if (!state.isLooking) soon(() => doubt("model", subject, site));
}

/** The same, where it may run code of the file that the entry does not name. @param {string} subject */
function doubtRender(subject) {
  host.noteReach([], false);
  doubtSoon(subject);
}

/** What a component throws without its app says nothing about the program. @param {unknown} error */
function doubtError(error) {
  noteUncaught(error);
  doubt("model", "the app around this component");
}

/** Nothing of the program's takes the error of an event's handler. @template T @param {any} handler @param {() => T} call */
const callHandler = (handler, call) =>
  unhandled(call, !isUnknown(handler) && handler?.[Symbol.toStringTag] === "AsyncFunction");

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
  callHandler,
  countPropReads: () => propReads,
  doubtError,
  doubtRender,
  doubtSoon,
  emit,
  /** @param {string} name */
  forgetGiven: (name) => void givens.delete(name),
  given,
  isSteady,
  mayPrint,
  props,
  soon,
  steady,
  watchParent,
  wordsOf,
};
