// How Node behaves in the APIs that it shares with browsers.

const host = require("../host.js");
const run = require("../language/run.js");
const { task } = require("../language/scheduling.js");
const { isBefore } = require("./versions.js");

/** @type {import("../common/differences.js").Differences} */
const differences = {
  hasErrorCodes: true,
  mayBlock: true,
  runsMicrotasksBetweenCallbacks: false,

  defersListenerErrors: true,
  // Node looks one listener ahead.
  callsAddedListeners: true,
  endsDispatchEarly: true,
  handlersCanCancel: false,
  redispatchError: (type) =>
    require("../common/errors.js").coded("ERR_EVENT_RECURSION", `The event "${type}" is already being dispatched`),

  abortMessage: "This operation was aborted",
  timeoutMessage: "The operation was aborted due to timeout",
  InvalidTimeoutError: RangeError,
  scheduleSignalTimeout: (api, expire, delay) =>
    host.setReferenced(task(api, "timer", expire, { delay: Math.max(delay, 1) }), false),

  portTransport: () => require("./ports.js"),
  // Long enough for a short timer to fall due.
  firstChannelDelay: 2,
  // Node writes the classes that browsers refuse in JavaScript, and so copies them as plain objects.
  refusesToClone: () => false,

  mayAllowSpaceInHost: false,
  hasBaseUrl: false,
  fetchFailureRounds: 1,
  bodyReadRounds: (isEmpty) => (isEmpty ? 0 : 2) + (isBefore(24) ? (isEmpty ? 2 : 5) : 0),
  readsBlobsInTasks: false,
  // Most of the work is done on other threads.
  mayDoCryptoAtOnce: false,

  warnOfLabel: (message) => require("./process.js").process.emitWarning(message),
  checkTableColumns(columns) {
    if (columns === undefined || run.isUnknown(columns) || Array.isArray(columns)) return;
    throw require("./errors.js").invalidType("properties", "an instance of Array", columns);
  },

  performanceMembers: "eventLoopUtilization markResourceTiming nodeTiming timerify",
  hasOwnPerformanceEntries: false,
  performanceObserverSource: "immediate",
};

Object.assign(require("../common/differences.js"), differences);
