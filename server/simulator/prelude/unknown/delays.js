// A timer whose delay is unknown. The main run takes a likely delay; on the other path, every such
// timer may fire at any moment within its range.

const run = require("../language/run.js");
const { departs, doubt, settled } = require("./questions.js");
const { factsOf, isUnknown } = require("./value.js");

const USUAL_DELAY = 100;
const LONGEST_DELAY = 2 ** 31 - 1;

/** @type {boolean | undefined} */
let isAnyDelay;

/** @param {unknown} given @param {boolean} repeats */
function toDelay(given, repeats) {
  const value = settled(given);
  if (!isUnknown(value)) return Number(value);
  const { name, likely, least = 0, most = Infinity } = factsOf(value);
  run.giveUpPackage?.("a delay");
  if (repeats) doubt("value", value);
  else if ((isAnyDelay ??= departs("otherDelay", name))) {
    // A delay that is too long is taken as none.
    run.delayRange = most <= LONGEST_DELAY ? [Math.max(least, 0), Math.max(most, 0)] : [0, Infinity];
  }
  return typeof likely?.value === "number" ? likely.value : Math.min(Math.max(USUAL_DELAY, least), most);
}

module.exports = { toDelay };
