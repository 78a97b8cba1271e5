// `console.time` and its kin, on the virtual clock.

const host = require("../host.js");

const { floor } = Math;
const [SECOND, MINUTE, HOUR] = [1000, 60_000, 3_600_000];

/** When each label was started. @type {Record<string, number>} */
const starts = /** @type {any} */ ({ __proto__: null });

/** @param {number} milliseconds */
function formatDuration(milliseconds) {
  if (milliseconds < SECOND) return `${+milliseconds.toFixed(3)}ms`;
  const seconds = ((milliseconds % MINUTE) / SECOND).toFixed(3);
  if (milliseconds < MINUTE) return `${seconds}s`;
  const clock = `${floor((milliseconds % HOUR) / MINUTE)}:${seconds.padStart(6, "0")}`;
  if (milliseconds < HOUR) return `${clock} (m:ss.mmm)`;
  return `${floor(milliseconds / HOUR)}:${clock.padStart(9, "0")} (h:mm:ss.mmm)`;
}

module.exports = {
  /** Returns false if the label is running already. @param {string} label */
  start: (label) => !(label in starts) && ((starts[label] = host.peekClock()), true),
  /** @param {string} label */
  read: (label) => (label in starts ? formatDuration(host.peekClock() - starts[label]) : undefined),
  /** @param {string} label */
  stop: (label) => void delete starts[label],
};
