// What could come between the listeners that an event is known to reach.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { siteOf } = require("../../language/scheduling.js");
const tree = require("../../browser/dom/tree.js");
const { givenEarlier } = require("../../unknown/out-of-sight.js");
const { LISTENERS, Reach } = require("../../unknown/reach.js");
const { membersOf } = require("../pages/earlier.js");
const { isAdrift, pathOf } = require("./hearers.js");
const { neighborsOf } = require("./kinds.js");

/** @typedef {InstanceType<typeof import("./hearers.js").Hearer>} Hearer */

/** Whether later code, or code out of sight, can add or remove a listener for a type. @param {string} type @param {unknown[]} lasting */
function changesOf(type, lasting) {
  const uncalled = lasting.filter((value) => typeof value !== "function" || !host.wasCalled(siteOf(value)));
  const { names } = membersOf([LISTENERS, ...uncalled]);
  const has = (/** @type {string} */ sign) =>
    [sign + type, `${sign}*`, `on${type}`, "*"].some((name) => names.has(name));
  const mayAdd = (run.hasUnseenListeners && has("+")) || mayHaveUnseenListener();
  return { mayAdd, mayRemove: has("-") || names.has("abort") };
}

/** Whether code out of sight holds a function that prints, which it may have made a listener. */
function mayHaveUnseenListener() {
  const held = givenEarlier();
  return held.length > 0 && new Reach((it) => it.addAll(held, false), { until: (it) => it.prints }).prints;
}

/** @param {string} type @param {unknown[]} lasting */
const mayHearUnseen = (type, lasting) => changesOf(type, lasting).mayAdd;

/** Listeners on elements that may hold the target, lie in it, or be it. @param {Hearer[]} all @param {Hearer[]} reached @param {object} target @param {string} type */
function strangersOf(all, reached, target, type) {
  const isElement = (/** @type {object} */ node) => tree.items.get(node)?.type === tree.ELEMENT;
  const mayNest = (/** @type {Hearer} */ other) =>
    isElement(other.target) &&
    !pathOf(other.target, type).includes(target) &&
    ((other.isAdrift && (isAdrift(target) || !!tree.items.get(target)?.isParsed)) ||
      (isAdrift(target) && !!tree.items.get(other.target)?.isParsed));
  return all.filter((other) => other.type === type && !reached.includes(other) && mayNest(other) && other.mayPrint);
}

/** Listeners for the events that the same action fires around this one. @param {Hearer[]} all @param {object} target @param {string} type */
function neighborsAt(all, target, type) {
  const { before, after } = neighborsOf(type);
  const path = pathOf(target, type);
  const isNear = (/** @type {Hearer} */ other) =>
    /^(blur|focusout|\w+(out|leave))$/.test(other.type) ||
    path.includes(other.target) ||
    other.isAdrift ||
    isAdrift(target) ||
    pathOf(other.target, type).includes(target);
  const among = (/** @type {Set<string>} */ types) =>
    all.filter((other) => types.has(other.type) && isNear(other) && other.mayPrint);
  // What a click does by default is simulated.
  return {
    before: among(before),
    after: among(after).filter((other) => type !== "click" || other.type === "dblclick"),
  };
}

module.exports = { changesOf, mayHearUnseen, neighborsAt, strangersOf };
