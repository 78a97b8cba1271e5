// Picks a way through a condition on an unknown value.

const { factsOf, doubt } = require("./value.js");

/** How often each condition has gone its first way. @type {Map<number, number>} */
const streaks = new Map();

/**
 * The same value goes the same way each time, until `patience` runs out: that ends every loop and
 * recursion that an unknown value steers.
 * @param {number} site
 * @param {unknown} value
 * @param {boolean} preferred The way to go with nothing else to judge by.
 * @param {number} patience
 */
function decide(site, value, preferred, patience) {
  const facts = factsOf(value);
  if (facts.exists) return true;
  doubt("branch", value, site);
  const streak = (streaks.get(site) ?? 0) + 1;
  // A loop starts afresh; a recursion keeps turning back, or it would branch out without end.
  streaks.set(site, patience === 1 ? streak % 2 : streak);
  if (patience === 1) return streak === 1 ? preferred : !preferred;
  const isNegated = facts.opposite !== undefined;
  const subject = facts.opposite ?? facts;
  const isTruthy = (subject.isLikelyTruthy ??= preferred !== isNegated) !== isNegated;
  return streak > patience && streak % 5 !== 0 ? !isTruthy : isTruthy;
}

module.exports = { decide };
