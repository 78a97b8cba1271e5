// `performance`, on the virtual clock. Most programs want only `now`, so the timeline is loaded apart.

const { elapsed, instantAt } = require("./clock.js");
const differences = require("./differences.js");

/** @type {Record<string, any>} */
const performance = {
  now: () => elapsed(),
  get timeOrigin() {
    return instantAt(0);
  },
};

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

require("./partial.js").leaveUnknown(
  performance,
  "performance",
  `${differences.performanceMembers} addEventListener removeEventListener clearResourceTimings
  setResourceTimingBufferSize toJSON`,
);

module.exports = performance;
