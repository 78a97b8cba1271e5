// Whether an assertion holds. One that rests on an unknown value holds in the main run, and fails on another path.

const host = require("../../host.js");
const run = require("../../language/run.js");
const { caught } = require("../../language/errors.js");
const state = require("../../unknown/state.js");
const { running } = require("./callbacks.js");
const { isSameInstant } = require("./equality.js");

/** Undefined if it cannot be told. @typedef {boolean | undefined} Verdict */

const questions = () => (require("../../unknown/value.js"), require("../../unknown/questions.js"));

/** The answer that makes the assertion under way hold. */
let wanted = true;
let hasFailedByChoice = false;
/** How many callers are ready for an assertion to fail. */
let catchers = 0;
/** @type {WeakMap<object, { prints: boolean, hasAsked: boolean }>} */
const seen = new WeakMap();

/** A test that cannot print is only tried failing at its first chance, and with no other test failing. */
function isWorthAsking() {
  const [test] = running;
  if (running.size !== 1 || catchers > 0) return true;
  if (!seen.has(test)) {
    const { Reach } = require("../../unknown/reach.js");
    const reach = new Reach((it) => it.add(test.body, false), { until: (it) => it.prints });
    seen.set(test, { prints: reach.prints || reach.isUnbounded, hasAsked: false });
  }
  const facts = /** @type {{ prints: boolean, hasAsked: boolean }} */ (seen.get(test));
  const isFirst = !facts.hasAsked && !hasFailedByChoice;
  facts.hasAsked = true;
  return facts.prints || isFirst;
}

/** Whether this path has an assertion fail that nothing can decide. @param {string} name */
function failsOpen(name) {
  questions();
  const fails = !run.giveUpPackage && isWorthAsking() && run.unknowns.departs("fails", name);
  hasFailedByChoice ||= fails;
  return fails;
}

/** Puts a question to an unknown value, which keeps the answer. @param {(wish: import("../../unknown/value.js").Wish) => boolean} question */
function ask(question) {
  const wish = { site: 0, answer: wanted, otherwise: wanted };
  const answer = isWorthAsking() ? question(wish) : questions().force(() => question(wish));
  hasFailedByChoice ||= answer !== wish.answer;
  return answer;
}

/** @param {unknown} value */
const isTruthy = (value) => (run.isUnknown(value) ? ask((wish) => questions().isTruthy(value, wish)) : !!value);

/** @param {unknown} a @param {unknown} b @returns {Verdict} */
function isSame(a, b) {
  if (Object.is(a, b) || !(run.isUnknown(a) || run.isUnknown(b))) return Object.is(a, b);
  if (isSameInstant(a, b)) return true;
  // An unknown value may have come from an object of the program's, and may be NaN.
  const isPlain = [a, b].some((side) => !run.isUnknown(side) && Object(side) !== side && side === side);
  return isPlain ? ask((wish) => questions().isEqual(a, b, wish)) : undefined;
}

/** @param {any} a @param {"<" | "<=" | ">" | ">="} relation @param {any} b */
function isRelated(a, relation, b) {
  if (run.isUnknown(a) || run.isUnknown(b)) return ask((wish) => questions().isRelated(a, relation, b, wish));
  if (![a, b].every((side) => typeof side === "number" || typeof side === "bigint"))
    throw new TypeError("Both values must be numbers or bigints");
  return { "<": a < b, "<=": a <= b, ">": a > b, ">=": a >= b }[relation];
}

class AssertionError extends Error {
  name = "AssertionError";
}

/**
 * Throws unless `judge` gives `answer`.
 * @param {string} name
 * @param {boolean} answer
 * @param {() => Verdict} judge
 */
function check(name, answer, judge) {
  const [outer, site] = [wanted, run.cursor[0]];
  let verdict;
  try {
    wanted = answer;
    verdict = judge();
  } finally {
    wanted = outer;
  }
  run.cursor[0] = site;
  if (verdict === answer) return;
  // Code out of sight has most likely done what the test expects of it, and nothing is certain by now.
  if (state.isPastGap && run.hasRunOutOfSight && catchers === 0) return;
  if (verdict === undefined && !failsOpen(name)) return;
  throw new AssertionError(`${name} failed`);
}

/** @param {string} name */
const assertOpen = (name) => check(name, true, () => undefined);

/** Runs code whose error the runner is ready for. @template T @param {() => T} action @returns {{ value?: T, error?: unknown, hasThrown: boolean }} */
function catching(action) {
  const { locally } = run.handling;
  const failures = run.settings.guarded ? require("../../unknown/failures.js") : undefined;
  catchers++;
  run.handling.locally = true;
  failures?.try(0);
  try {
    return { value: action(), hasThrown: false };
  } catch (error) {
    caught(error);
    return { error, hasThrown: true };
  } finally {
    catchers--;
    failures?.tried(0);
    run.handling.locally = locally;
  }
}

/** What a matcher that is not modelled may do with its arguments. @param {string} name @param {unknown[]} values @returns {undefined} */
function unmodelledMatcher(name, values) {
  host.needGuards();
  const callbacks = values.filter((value) => typeof value === "function" && !run.isUnknown(value));
  run.unknowns.handOver(name, callbacks);
}

/** Whether the assertion under way is not negated. */
const isPositive = () => wanted;

module.exports = { isPositive, assertOpen, catching, check, failsOpen, isRelated, isSame, isTruthy, unmodelledMatcher };
