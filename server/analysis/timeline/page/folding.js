// Folds stretches that only repeat themselves.

const LONGEST_CYCLE = 80;
/** Turns of a cycle that are shown before its fold. */
const TURNS_SHOWN = 3;
const FEWEST_STEPS_FOLDED = 20;
const FEWEST_TURNS_FOLDED = 4;

/** @param {Step[]} steps @param {Set<Step>} pinned Steps that must stay in sight. @returns {Step[]} */
function foldRepeats(steps, pinned) {
  const keys = steps.map((step) => (pinned.has(step) ? `${step.moment}` : `${step.kind} ${step.queue} ${step.line}`));
  /** @type {Step[]} */
  const shown = [];
  for (let at = 0; at < steps.length;) {
    const cycle = cycleAt(keys, at);
    if (!cycle) {
      shown.push(steps[at++]);
      continue;
    }
    const from = at + TURNS_SHOWN * cycle.length;
    // The last turn is shown too, unless the recording stops in the middle of the cycle.
    const isCut = steps[cycle.end]?.kind === "skip" || steps[cycle.end + 1]?.kind === "skip";
    const times = Math.floor((cycle.end - from) / cycle.length) - (isCut ? 0 : 1);
    const until = from + times * cycle.length;
    const resumeAt = isCut ? steps.findLastIndex((step) => step.kind === "skip") : until;
    const caption = captions.fold(times, cycle.length);
    const fold = { ...steps[until - 1], kind: "fold", caption, folded: steps.slice(from, resumeAt) };
    shown.push(...steps.slice(at, from), fold);
    at = resumeAt;
  }
  return shown;
}

/** The shortest cycle that starts here and is worth folding. @param {string[]} keys @param {number} start */
function cycleAt(keys, start) {
  for (let length = 1; length <= LONGEST_CYCLE; length++) {
    let end = start + length;
    while (end < keys.length && keys[end] === keys[end - length]) end++;
    const turns = Math.floor((end - start) / length) - TURNS_SHOWN - 1;
    if (turns >= FEWEST_TURNS_FOLDED && turns * length >= FEWEST_STEPS_FOLDED) return { length, end };
  }
  return null;
}
