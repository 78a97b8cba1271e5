// The page's life cycle. The file is a script at the end of the body, or a module script.
// Loading is only simulated once the program asks about it, so that it races with nothing otherwise.

const host = require("../host.js");
const run = require("../language/run.js");
const { task } = require("../language/scheduling.js");
const { Event, fire, statusOf } = require("../common/event-target.js");
const { handOver, unknownData } = require("../unknown/index.js");

/** After this many milliseconds the page has surely loaded (`LONGEST_PAUSE` in `event_loop/browser.rs`). */
const LOADED_BY = 50;

let state = run.settings.isModule ? "interactive" : "loading";
let isSimulated = false;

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

function simulate() {
  isSimulated = true;
  task("DOMContentLoaded", "page", () => {
    advance("interactive");
    fireAtDocument("DOMContentLoaded", { bubbles: true });
  });
  task("load", "page", () => {
    advance("complete");
    fireAtWindow(new Event("load"));
    fireAtWindow(new (require("./events.js").PageTransitionEvent)("pageshow"));
  });
}

/** Whether loading may have got anywhere by now, with no task to say how far. */
const isUntracked = () => run.settings.hasEntry || (!isSimulated && run.turns > 0 && host.peekClock() <= LOADED_BY);

/** Called when the program listens for a stage of loading. @param {string} type @param {unknown} callback */
function expect(type, callback) {
  if (isUntracked()) handOver(`the ${type} event`, [callback], "listener");
  else if (!isSimulated && run.turns === 0) simulate();
}

function readyState() {
  if (isUntracked()) return unknownData("document.readyState");
  return isSimulated || run.turns === 0 ? state : "complete";
}

module.exports = { expect, readyState };
