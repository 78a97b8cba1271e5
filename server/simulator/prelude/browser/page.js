// The page's life cycle. Where its text is known, `entries/pages/` loads it. Otherwise the file is a script at the
// end of the body, or a module script, and loading is only simulated once the program asks about it.

const host = require("../host.js");
const run = require("../language/run.js");
const { task } = require("../language/scheduling.js");
const { Event, fire, statusOf } = require("../common/event-target.js");
const { departs, handOver, unknown, unknownData } = require("../unknown/index.js");

/** After this many milliseconds the page has surely loaded (`LONGEST_PAUSE` in `event_loop/browser.rs`). */
const LOADED_BY = 50;

let state = run.settings.isModule ? "interactive" : "loading";
let isSimulated = false;
let isKnown = false;
/** @type {unknown} */
let startingState;
/** Set by the code that loads a known page. @type {{ compileHandler?: (code: string) => unknown, script?: object, holdLoad?: () => () => void }} */
const hooks = {};

/** @param {string} type @param {object} [init] */
const fireAtDocument = (type, init) => fire(require("./dom/document.js").document, new Event(type, init), type);

/** @param {string} next */
function advance(next) {
  if (state === next) return;
  state = next;
  fireAtDocument("readystatechange");
}

/** These are heard on the window, but name the document as their target. @param {object} event */
function fireAtWindow(event) {
  const { document } = require("./dom/document.js");
  fire(globalThis, Object.defineProperty(event, "target", { value: document }), statusOf(event).type);
}

function announceContent() {
  advance("interactive");
  fireAtDocument("DOMContentLoaded", { bubbles: true });
}

function announceLoad() {
  advance("complete");
  fireAtWindow(new Event("load"));
  fireAtWindow(new (require("./events.js").PageTransitionEvent)("pageshow"));
}

function simulate() {
  isSimulated = true;
  task("DOMContentLoaded", "page", () => state === "complete" || announceContent());
  task("load", "page", () => state === "complete" || announceLoad());
}

/** Whether loading may have got anywhere by now, with no task to say how far. */
const isUntracked = () =>
  !isKnown && (run.settings.hasEntry || (!isSimulated && run.turns > 0 && host.peekClock() <= LOADED_BY));

/** Called when the program listens for a stage of loading. @param {string} type @param {unknown} callback */
function expect(type, callback) {
  if (isUntracked()) handOver(`the ${type} event`, [callback], "listener");
  else if (!isSimulated && run.turns === 0) simulate();
}

function readyState() {
  if (isUntracked()) return unknownData("document.readyState");
  if (isKnown || run.turns > 0) return isSimulated ? state : "complete";
  if (state !== "loading") return state;
  return (startingState ??= unknownData("document.readyState", {
    type: "string",
    likely: { value: state },
    text: state,
    pick,
  }));
}

/** A script that tests how far loading has got expects to be loaded in more than one way. */
function pick() {
  if (run.turns > 0) return "loading";
  if (departs("true", "the script is deferred")) state = "interactive";
  else if (departs("true", "the script is added after the page has loaded")) state = "complete";
  return state;
}

/** Members that are not modelled, and give no way to change another node. */
const SELF_CONTAINED =
  /^(animate|play|pause|toBlob|toDataURL|scroll.*|request.*|.*Validity|.*Capture|.*Popover|files|validity|select.*|current.*|duration|width|height|volume|paused|min|max|step)$/;

/** Code that is not simulated may change a known page. @param {string} [member] If it is no more than this member of a node. */
function noteUnseenCode(member) {
  if (!isKnown) return;
  if (!member || !SELF_CONTAINED.test(member)) require("./dom/stale.js").noteChange();
}

/** The element that is a global by its id. @param {string} id */
function elementNamed(id) {
  if (!isKnown) return undefined;
  const { elementsUnder, itemOf } = require("./dom/tree.js");
  const found = elementsUnder(itemOf(require("./dom/document.js").document), id);
  return found.find(({ attributes }) => attributes.get("id") === id)?.node;
}

module.exports = {
  advance,
  announceContent,
  announceLoad,
  /** From here on, the caller does the loading. */
  becomeKnown() {
    isKnown = isSimulated = true;
    state = "loading";
    Object.assign(require("./runtime.js").page, { elementNamed, noteUnseenCode });
  },
  currentScript: () => (isKnown ? (hooks.script ?? null) : unknown("document.currentScript")),
  expect,
  hooks,
  isKnown: () => isKnown,
  noteUnseenCode,
  readyState,
};
