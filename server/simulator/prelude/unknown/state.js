// What the parts of this layer share about the current run.

module.exports = {
  /** Goes up whenever code out of sight may have run. What was read from it before may be out of date. */
  epoch: 0,
  /** In the search for starvation: how many epochs began with a call out of sight. */
  strayCalls: 0,
  /** Goes up by one at each call, and by two at anything else that a later failure would not undo. */
  progress: 0,
  /** The part of that progress which wrote nothing, such as the calls of unknown values. */
  inertProgress: 0,
  /** The last argument of the call that is about to be made. @type {unknown} */
  lastArgument: undefined,
  /** The value that is about to be assigned. @type {unknown} */
  lastWritten: undefined,
  isPastGap: false,
  /** Set while values are only looked at: nothing is asked, and nothing costs certainty. */
  isLooking: false,
  /** Counts the questions asked, and the gaps met. */
  questions: 0,
  /** How many of those were about a value. */
  answers: 0,
  /** How many laps the suspected cycles have made. */
  laps: 0,
  /** Counts reads of unknown values, so that a built-in can be seen to have met one. */
  reads: 0,
  /** Set while `JSON.stringify` walks a value. */
  isStringifying: false,
  /** Set just before the program itself calls `then`. */
  isCallingThen: false,
  /** An unknown key, or a spread of unknown length, that nothing has dealt with yet. @type {unknown} */
  unclaimed: undefined,
  /** The arguments that stand for that spread. @type {unknown} */
  spread: undefined,
};
