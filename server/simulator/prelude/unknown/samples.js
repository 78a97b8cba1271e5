// In the search for starvation: some paths have real values for the arguments that are computed with. A comparison of
// what is worked out from unknown ones is a new question on each lap, so it never shows that a cycle is getting nowhere.

const host = require("../host.js");
const state = require("./state.js");
const { factsOf } = require("./value.js");

/**
 * @typedef {object} Scene One set of samples. There are `SCENES` (`../../witness/mod.rs`), and only an observer gets more than the first.
 * @property {string} argument Like `page`, it serves as a text and as a number.
 * @property {string} page
 * @property {string} change What the change that sets an observer off writes.
 * @property {string} base The page's own address.
 * @property {string} address That of a link or an image.
 * @property {boolean} isFull Whether lists have two items, a list that is passed in has what is looked for, and flags are not yet set, unless a path says otherwise.
 */

const base = "https://example.com/";
/** @type {Scene[]} */
const SCENES = [
  { base, argument: "2", page: "2", change: "text", address: "https://example.com/2", isFull: false },
  { base, argument: "5", page: "1000", change: "1000", address: "https://example.com/1000", isFull: true },
  { base, argument: "1000", page: "0", change: "0", address: "0.html", isFull: false },
  { base, argument: "2", page: "-1000", change: "-1000", address: "/-1000", isFull: true },
];

/** Undefined on a path that takes no samples. */
const scene = () => (state.isLooking ? undefined : SCENES[host.sceneOfSamples() - 1]);

/** An argument, a member of one, a number in some data, or a result in some locale, that is about to be computed with. @param {unknown} value @param {boolean} asText */
function operand(value, asText) {
  const facts = factsOf(value);
  if (facts.equals) return facts.equals.value;
  facts.isNumeric ||= !asText;
  const isDatum = !asText && facts.isData && /^\D/.test(facts.key ?? "") && !facts.isInteger && !facts.likely;
  const isGiven = (facts.origin.isArgument && !facts.name.includes("(")) || facts.isSampled;
  const isFree = typeof value === "function" && facts.isTruthy !== false && !facts.isMissing && !facts.known;
  const text = (isGiven || isDatum) && isFree ? scene()?.argument : undefined;
  if (!text) return value;
  // Data that is new on each lap may differ each time.
  if (!isGiven) state.answers++;
  const number = Math.max(facts.least ?? -Infinity, Math.min(facts.most ?? Infinity, +text));
  const sample = facts.sample ?? (facts.type === "string" || (asText && number === +text) ? text : number);
  Object.assign(facts, { equals: { value: sample }, known: Object(sample) });
  host.depart("true", `${facts.name} === ${JSON.stringify(sample)}`.toWellFormed());
  return sample;
}

module.exports = { base, operand, scene };
