// In the search for starvation: questions that a cycle asks anew on each lap. Each may be the one that ends it, so they count
// as progress until every combination of their answers has been given and the cycle has gone on.

const { NativeMap } = require("./native.js");
const state = require("./state.js");

const MOST_PLACES = 3;
/** So many laps see each combination twice. Afterwards each is held for 2 ** `HELD` laps, in case a streak counts. */
const SWEEP_LAPS = 2 * 2 ** MOST_PLACES;
const HELD = 6;

/** The bit of the lap's number that gives each place its answer. @type {Map<number, number>} */
const bits = new NativeMap();
/** The lap at which the last place joined. */
let since = 0;

/**
 * For a place that keeps asking, unless too many do.
 * @param {number} place
 * @returns {{ isOther: boolean, isSettled: boolean } | undefined} Whether to give the other answer, and whether that is no news.
 */
function sweep(place) {
  if (!bits.has(place)) {
    if (bits.size === MOST_PLACES) return undefined;
    bits.set(place, bits.size);
    since = state.laps;
  }
  const laps = state.laps - since;
  const isSettled = laps > SWEEP_LAPS;
  return { isOther: (((isSettled ? laps >> HELD : laps) >> (bits.get(place) ?? 0)) & 1) === 0, isSettled };
}

module.exports = { sweep };
