// Where a call of a function could have left a callback that prints, for an entry to set off later.

const { isOwn, summaryOf } = require("./functions.js");
const { attempt, isObject, lookUp } = require("./objects.js");
const { Reach } = require("./reach.js");
const { flags, usages } = require("./summaries.js");
const { factsOf, isUnknown } = require("./value.js");

/** @typedef {import("./functions.js").Use} Use */
/** @typedef {import("./reach.js").Found} Found */

const MOST_FUNCTIONS = 20;

/** @param {unknown} value */
const isOutOfSight = (value) => isUnknown(value) && !factsOf(value).isData;

/** Whether some code can leave a function that prints, where later code may find it. @param {(reach: Found) => void} start */
function storesPrinters(start) {
  /** @type {Found | undefined} */
  let kept;
  /** @param {Found} reach */
  function hasStored(reach) {
    if (reach.flags & flags.KEEPS_PRINTER || kept?.prints) return true;
    const values = reach.keptValues;
    const uses = reach.keptUses;
    if (values.length + uses.length === 0) return false;
    [reach.keptValues, reach.keptUses] = [[], []];
    const follow = (/** @type {Found} */ it) => (it.addAll(values, false), it.addSummary([0, 0, "", ...uses]));
    kept = new Reach(follow, { earlier: kept, until: (it) => it.prints });
    return kept.prints;
  }
  return hasStored(new Reach(start, { until: hasStored }));
}

/** @param {Use} use @param {boolean} [isHelpers] Whether a helper was given the callback, and may pass it on. @returns {import("./value.js").Origin[]} */
function originsOf(use, isHelpers = false) {
  /** @type {any} */
  let value = attempt(use[2]);
  let owner;
  for (let at = 3; typeof use[at] === "string" && isObject(value) && !isOutOfSight(value); at++) {
    const { holder, found } = lookUp(value, use[at]);
    [value, owner] = [found ? found.value : holder && attempt(() => value[use[at]]), value];
  }
  if (isOutOfSight(value)) return [factsOf(value).origin];
  if (isHelpers || typeof value !== "function" || isUnknown(value) || !isOwn(value)) return [];
  const uses = /** @type {Use[]} */ (summaryOf(value, owner)?.slice(2) ?? []);
  return uses.filter(([usage]) => usage % usages.KEPT >= usages.CALL).flatMap((inner) => originsOf(inner, true));
}

/** The code out of sight that a function, an object's methods or their nearest helpers give a callback that prints. @param {unknown} root */
function receiversOf(root) {
  let functions = 0;
  const { receivingUses } = new Reach((it) => it.add(root, false), { until: () => functions++ > MOST_FUNCTIONS });
  /** @type {import("./value.js").Origin[]} */
  let origins = [];
  // Inside a look, reading a path asks nothing.
  void new Reach(() => (origins = receivingUses.flatMap((use) => originsOf(use))));
  return origins;
}

/** Whether a function that keeps no printer gives away what resumes one. @param {any} root */
const givesSettler = (root) =>
  typeof root === "function" &&
  !isUnknown(root) &&
  isOwn(root) &&
  !!summaryOf(root, undefined)?.some((use) => Array.isArray(use) && use[0] === usages.RECEIVE);

module.exports = { givesSettler, receiversOf, storesPrinters };
