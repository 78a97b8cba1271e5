// Who listens for the user's events, and which of them an event at some element reaches.

const run = require("../../language/run.js");
const { behaviors, listenersOf, typesOf } = require("../../common/event-target.js");
const tree = require("../../browser/dom/tree.js");
const { isOwn, summaryOf } = require("../../unknown/functions.js");
const { Reach } = require("../../unknown/reach.js");
const { KINDS } = require("./kinds.js");
const { createEvent } = require("./send.js");

/** @typedef {import("../../browser/dom/tree.js").Item} Item */

const STOPPING = /\b(stop(Immediate)?Propagation|cancelBubble)\b/;

class Hearer {
  /** @type {import("../../unknown/reach.js").Found | undefined} */
  #reach;

  /** @param {object} target @param {string} type @param {import("../../common/event-target.js").Listener} listener */
  constructor(target, type, listener) {
    this.target = target;
    this.type = type;
    this.listener = listener;
    /** The functions of the open file that the platform itself calls. */
    this.sites = new Reach((it) => it.add(listener.callback, false), { until: () => true }).sites;
  }

  get mayStop() {
    const { callback, capture } = this.listener;
    const isKnown = !capture && typeof callback === "function" && !run.isUnknown(callback) && isOwn(callback);
    return isKnown && STOPPING.test(summaryOf(callback, this.target)?.[2] ?? "");
  }

  get reach() {
    return (this.#reach ??= new Reach((it) => it.add(this.listener.callback, false)));
  }

  get mayPrint() {
    return this.reach.prints || this.reach.isUnbounded;
  }

  /** Whether it listens on an element whose place in the page is unknown. */
  get isAdrift() {
    return isAdrift(this.target);
  }
}

/** @param {object} target */
function isAdrift(target) {
  const item = tree.items.get(target);
  return !!item && tree.lineage(item).some(({ isForeign }) => isForeign);
}

/** @param {(target: object) => boolean} isWanted */
function allHearers(isWanted = () => true) {
  const targets = [...run.triggers.keys()].filter((target) => target === globalThis || tree.items.has(target));
  return targets.filter(isWanted).flatMap((target) =>
    typesOf(target)
      .filter((type) => KINDS.has(type))
      .flatMap((type) => listenersOf(target, type).map((listener) => new Hearer(target, type, listener))),
  );
}

/** From an element out to the window. @param {object} target @param {string} type */
function pathOf(target, type) {
  const [path, event] = [[target], createEvent(type)];
  for (const each of path) {
    const parent = behaviors.get(each)?.parent?.(event, target);
    if (parent) path.push(parent);
  }
  return path;
}

/** Those that an event at `target` reaches. @param {Hearer[]} hearers @param {object} target @param {string} type */
function hearersAt(hearers, target, type) {
  const path = pathOf(target, type);
  const hears = (/** @type {Hearer} */ hearer) =>
    hearer.target === target ||
    (path.includes(hearer.target) && (hearer.listener.capture || !!KINDS.get(type)?.bubbles));
  return hearers.filter((hearer) => hearer.type === type && hears(hearer));
}

/** How far an event surely bubbles. @param {Hearer[]} hearers @param {object} target @param {string} type */
function surePathOf(hearers, target, type) {
  const path = pathOf(target, type);
  const end = path.findIndex((node) => hearers.some((it) => it.target === node && it.type === type && it.mayStop));
  return end < 0 ? path : path.slice(0, end + 1);
}

/** The innermost elements that have a listener for a type, and those that theirs may keep an event from. @param {Hearer[]} hearers @param {string} type */
function aimsOf(hearers, type) {
  const targets = new Set(hearers.filter((hearer) => hearer.type === type).map(({ target }) => target));
  if (!KINDS.get(type)?.bubbles) return [...targets];
  const outer = new Set([...targets].flatMap((target) => surePathOf(hearers, target, type).slice(1)));
  return [...targets].filter((target) => !outer.has(target));
}

module.exports = { Hearer, aimsOf, allHearers, hearersAt, isAdrift, pathOf, surePathOf };
