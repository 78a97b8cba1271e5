// `performance`, on the virtual clock. Most programs want only `now`, so the timeline is loaded apart.

const run = require("../language/run.js");
const { elapsed, epoch } = require("./clock.js");

/** @type {Record<string, any>} */
const performance = { now: () => elapsed(), timeOrigin: epoch() };

for (const name of /** @type {const} */ ([
  "mark",
  "measure",
  "clearMarks",
  "clearMeasures",
  "getEntries",
  "getEntriesByName",
  "getEntriesByType",
])) {
  performance[name] = (/** @type {unknown[]} */ ...args) =>
    Reflect.apply(require("./performance-timeline.js")[name], undefined, args);
}

const UNMODELLED =
  run.settings.runtime === "node"
    ? "eventLoopUtilization markResourceTiming nodeTiming timerify"
    : "eventCounts interactionCount memory navigation timing";
require("./partial.js").leaveUnknown(
  performance,
  "performance",
  `
  ${UNMODELLED} addEventListener removeEventListener clearResourceTimings setResourceTimingBufferSize toJSON`,
);

module.exports = performance;
