// How a browser behaves in the APIs that it shares with Node.

const { task } = require("../language/scheduling.js");

/** @type {import("../common/differences.js").Differences} */
const differences = {
  hasErrorCodes: false,
  mayBlock: false,
  runsMicrotasksBetweenCallbacks: true,

  defersListenerErrors: false,
  callsAddedListeners: false,
  endsDispatchEarly: false,
  handlersCanCancel: true,
  redispatchError: () => new DOMException("The event is already being dispatched.", "InvalidStateError"),

  abortMessage: "signal is aborted without reason",
  timeoutMessage: "signal timed out",
  InvalidTimeoutError: TypeError,
  scheduleSignalTimeout: (api, expire, delay) => void task(api, "unclampedTimer", expire, { delay }),

  portTransport: () => require("./ports.js"),
  firstChannelDelay: 0,
  refusesToClone: (tag) => /^(Text(En|De)coder|Abort\w+|EventTarget|\w*Event|\w*Element|\w*Document|Window)$/.test(tag),

  // Chromium escapes it.
  mayAllowSpaceInHost: true,
  hasBaseUrl: true,
  fetchFailureRounds: 0,
  bodyReadRounds: undefined,
  readsBlobsInTasks: true,
  mayDoCryptoAtOnce: true,

  warnOfLabel: undefined,
  checkTableColumns() {},

  performanceMembers: "eventCounts interactionCount memory navigation timing",
  hasOwnPerformanceEntries: true,
  performanceObserverSource: "io",
};

Object.assign(require("../common/differences.js"), differences);
