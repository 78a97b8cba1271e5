// In the search for starvation (`../../witness/`): whether a cycle is getting anywhere. It is if it asks a new
// question, or if a comparison is nearer to tipping than it has ever been.

const host = require("../host.js");
const run = require("../language/run.js");
const { NativeMap } = require("./native.js");
const state = require("./state.js");
const { count, keyIn } = require("./builtins/one-world.js");
const { binary } = require("./operators.js");
const { promised, promising } = require("./promises.js");
const { likelyOf } = require("./questions.js");
const { factsOf, sampled } = require("./value.js");

/** The least distance from a tipping point that each place has seen. @type {Map<number, number>} */
const nearest = new NativeMap();
let approaches = 0;
let approachesSeen = 0;

/** @param {number} place @param {unknown} left @param {unknown} right */
function gauge(place, left, right) {
  const a = typeof left === "function" ? likelyOf(left)?.value : left;
  const b = typeof right === "function" ? likelyOf(right)?.value : right;
  if ((typeof a !== "number" && typeof a !== "bigint") || typeof b !== typeof a) return;
  const difference = /** @type {number} */ (a) - b;
  approach(place, difference < 0 ? -difference : difference);
}

/** @param {number} place @param {number} distance */
function approach(place, distance) {
  if (!(distance < (nearest.get(place) ?? Infinity))) return;
  nearest.set(place, distance);
  approaches++;
}

/** @param {number} site A loop, a function or the making of an observer. */
function lap(site) {
  if (state.isLooking) return;
  state.laps++;
  // What has led to a task, as a time slice does, starts anew after it.
  if (host.lap(site, state.answers, approaches)) nearest.clear();
}

module.exports = {
  keyIn,
  promised,
  promising,
  /** @template {{ promise: unknown }} T @param {T} parts */
  withResolvers: (parts) => (promised(promising(), parts.promise), parts),
  lap,
  /** The result of this method is waited for, so it is not the one of that name that lists or strings have. @template T @param {string} key @param {T} owner */
  waitsFor(key, owner) {
    const facts = typeof owner === "function" ? factsOf(owner) : undefined;
    if (facts && !facts.isData && !facts.known) facts.asyncMethod = key;
    return owner;
  },
  /** An unknown value stands for its default too, so a witness must not find it missing. @param {unknown} value */
  hasDefault(value) {
    if (typeof value === "function" && factsOf(value)) factsOf(value).isMissing ??= false;
  },
  /** Whether a comparison has come nearer to tipping since this was last asked. */
  hasNeared: () => approachesSeen < (approachesSeen = approaches),
  /** @param {number} place @param {string} operator @param {unknown} left @param {unknown} given */
  compare(place, operator, left, given) {
    const isRemainder = operator === "%" || operator === "&";
    if (!isRemainder && typeof left === "number" && typeof given === "number") {
      approach(place, left < given ? given - left : left - given);
      return binary[operator](left, given);
    }
    if (run.samples && (typeof left === "string" || typeof given === "string") && operator.includes("=")) {
      const [a, b] = [left, given].map((side) => (factsOf(side)?.isSampled ? sampled(side, true) : side));
      if (typeof a === "string" && typeof b === "string") {
        run.samples.suggestWords(a, () => [b]);
        return binary[operator](a, b);
      }
    }
    // An index that wraps round a list stays real.
    const right = operator === "%" && factsOf(given)?.key === "length" ? count(given) : given;
    const result = binary[operator](left, right);
    // A remainder works up to its divisor.
    gauge(place, isRemainder ? result : left, right);
    return result;
  },
  /** A value whose truth is tested. @template T @param {number} place @param {T} value */
  tested(place, value) {
    if (typeof value === "number" || typeof value === "function") gauge(place, value, 0);
    return value;
  },
};
