// In the search for starvation: one path has real values for the arguments that are computed with. A comparison of what
// is worked out from unknown ones is a new question on each lap, so it never shows that a cycle is getting nowhere.

const host = require("../host.js");
const state = require("./state.js");
const { factsOf } = require("./value.js");

/** It serves as a number too. */
const TEXT = "2";

/** @type {boolean | undefined} */
let isConcrete;

/** Whether this path takes samples. */
const isTaken = () => (isConcrete ??= state.isLooking ? undefined : host.pickScene(2) === 1) === true;

/** An argument, a member of one, or a result in some locale, that is about to be computed with. @param {unknown} value @param {boolean} asText */
function operand(value, asText) {
  const facts = factsOf(value);
  if (facts.equals) return facts.equals.value;
  const isGiven = (facts.origin.isArgument && !facts.name.includes("(")) || facts.isSampled;
  const isFree =
    typeof value === "function" &&
    facts.isTruthy !== false &&
    !facts.isMissing &&
    !facts.known &&
    facts.least === facts.most;
  if (!isGiven || !isFree || !isTaken()) return value;
  const sample = asText || facts.type === "string" ? TEXT : (facts.least ?? +TEXT);
  Object.assign(facts, { equals: { value: sample }, known: Object(sample) });
  host.depart("true", `${facts.name} === ${JSON.stringify(sample)}`.toWellFormed());
  return sample;
}

module.exports = { TEXT, isTaken, operand };
