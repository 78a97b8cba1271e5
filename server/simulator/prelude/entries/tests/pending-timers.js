// The fake timers that have neither fired nor been cleared, on any clock.

const run = require("../../language/run.js");
const { register } = require("../../language/scheduling.js");

/** @type {Set<{ callback: unknown, site: number }>} */
const pending = new Set();

run.triggers.set(pending, () => [...pending].map(({ callback }) => callback));

/** Lets hover explain why their callbacks never run. */
function notePending() {
  for (const { callback, site } of pending) {
    run.cursor[0] = site;
    register("fake timer", "task", callback);
  }
  pending.clear();
}

/** A delay or a span for a fake clock, which has no races to stand for an unknown one. @param {unknown} value */
function toKnown(value) {
  if (!run.isUnknown(value)) return value;
  run.unknowns.doubt("value", value);
  return run.unknowns.likelyOf(value)?.value ?? 100;
}

module.exports = { notePending, pending, toKnown };
