// Steps over a loop or a call that runs too long, if it is quiet: what it writes becomes unknown, and it takes any time.

const host = require("../host.js");
const run = require("../language/run.js");
const { targetOf } = require("../language/v8.js");
const { POSSIBLE, UNSEEN, sumUp } = require("./loops.js");
const { NativeMap } = require("./native.js");
const { peek } = require("./objects.js");
const { doubt } = require("./questions.js");
const { Lead } = require("./reach.js");
const { unknown } = require("./value.js");

/** @typedef {import("./functions.js").Summary} Summary */

const CANNOT_BE_SKIPPED = -Infinity;
const HEAVY_PASSES = 10;

/** The passes of each loop, and the calls of each function, in this job. @type {Map<number, number>} */
const counts = new NativeMap();

/** How much work had been stepped over at the last pass of each. @type {Map<number, number>} */
const skipsSeen = new NativeMap();
let skips = 0;

/** Counts a pass or a call, and says whether there have been too many. One with long work in it counts for many. @param {number} site */
function isLong(site) {
  const isHeavy = skips > 0 && (skipsSeen.get(site) ?? skips) < skips;
  const count = (counts.get(site) ?? 0) + (isHeavy ? run.cursor[3] / HEAVY_PASSES : 1);
  counts.set(site, count);
  if (skips > 0) skipsSeen.set(site, skips);
  return count > run.cursor[3];
}

/** Whether so many items are too many to make or visit. @param {unknown} count */
const isLongCount = (count) => typeof count === "number" && run.cursor[3] > 0 && count > run.cursor[3];

/** @param {number} site @param {(reach: import("./reach.js").Found) => void} start */
function stepOver(site, start) {
  const isDone = sumUp("the long work", start)?.isDone === true;
  skips += Number(isDone);
  if (isDone) host.stepOver(site);
  else counts.set(site, CANNOT_BE_SKIPPED);
  return isDone;
}

/** Stands in for a call, and gives its result. @param {number} site @param {unknown[]} args @param {Summary} [summary] A built-in has none. */
function stepOverCall(site, args, summary) {
  if (counts.get(site) === CANNOT_BE_SKIPPED) return undefined;
  const code = new Lead((reach) => (summary && reach.addSummary(summary), reach.addAll(args, true)));
  return stepOver(site, code.follow) ? unknown("the result of the long work", { leadsTo: [code] }) : undefined;
}

module.exports = {
  isLong,
  isLongCount,
  /** @param {any} list */
  isLongList: (list) =>
    run.cursor[3] > 0 && typeof list === "object" && !!list && !targetOf(list) && isLongCount(peek(list, "length")),
  /** @param {number} site @param {number} ending */
  isLongLoop: (site, ending) => ending !== UNSEEN && isLong(site),
  /** Returns whether it stood in for the rest of the loop. @param {number} site @param {number} ending @param {Summary} summary */
  stepOverLoop(site, ending, summary) {
    const isDone = stepOver(site, (reach) => reach.addSummary(summary));
    if (isDone && ending === POSSIBLE) doubt("longWork", "", site);
    return isDone;
  },
  stepOverCall,
  forgetCounts: () => void (counts.size > 0 && counts.clear()),
};
