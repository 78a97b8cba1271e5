// Where the runtimes differ in the APIs that they share. Each runtime's `differences.js` fills this in first of all.

/**
 * @typedef {object} Differences
 * @property {boolean} hasErrorCodes Whether the platform's errors have a `code`.
 * @property {boolean} mayBlock Whether `Atomics.wait` is allowed.
 * @property {boolean} runsMicrotasksBetweenCallbacks Whether they run after each listener or observer of one task.
 *
 * @property {boolean} defersListenerErrors Whether what a listener throws, or rejects with, is thrown in a later tick.
 * @property {boolean} callsAddedListeners Whether a dispatch finds listeners added before its last one was called.
 * @property {boolean} endsDispatchEarly Whether an event looks dispatched as soon as one listener has returned.
 * @property {boolean} handlersCanCancel Whether the result of an `on…` handler can cancel the event.
 * @property {(type: string) => Error} redispatchError For an event that is already being dispatched.
 *
 * @property {string} abortMessage
 * @property {string} timeoutMessage
 * @property {ErrorConstructor} InvalidTimeoutError
 * @property {(api: string, expire: () => void, delay: number) => void} scheduleSignalTimeout
 *
 * @property {() => import("./ports.js").Transport} portTransport
 * @property {number} firstChannelDelay The most milliseconds that setting up the first `MessageChannel` takes.
 * @property {(tag: string) => boolean} refusesToClone Whether it refuses a class that another runtime copies.
 *
 * @property {boolean} mayAllowSpaceInHost Whether a URL that the standard refuses for that may still be parsed.
 * @property {boolean} hasBaseUrl Whether `fetch` takes a relative URL.
 * @property {number} fetchFailureRounds How many promise jobs `fetch` takes to pass on a failure.
 * @property {((isEmpty: boolean) => number) | undefined} bodyReadRounds How many it takes to read a body at hand; undefined if it takes a task.
 * @property {boolean} readsBlobsInTasks Otherwise a blob is read in microtasks, part by part.
 * @property {boolean} mayDoCryptoAtOnce Whether any operation of `crypto.subtle` may settle without a task.
 *
 * @property {((message: string) => void) | undefined} warnOfLabel Set if a misused `console.time` label is no log.
 * @property {(columns: unknown) => void} checkTableColumns
 *
 * @property {string} performanceMembers Those of `performance` that only this runtime has. None is modelled.
 * @property {boolean} hasOwnPerformanceEntries Whether the timeline holds entries that the program did not make.
 * @property {import("../host.js").Source} performanceObserverSource
 */

module.exports = /** @type {Differences} */ ({});
