// What all parts of the prelude share about the current run.

/**
 * @typedef {object} Settings
 * @property {"browser" | "node"} runtime
 * @property {boolean} isModule
 * @property {boolean} guarded
 * @property {number} siteCount
 * @property {boolean} timeline
 * @property {boolean} standalone Whether the top level only prepares for one function's run.
 * @property {boolean} explicitRuntime
 * @property {number} luck
 * @property {boolean} otherClock
 * @property {boolean} meddles Whether unknown code changes what it is given.
 * @property {boolean} seeksLogs Whether unknown conditions go the way that holds a console call.
 */

/**
 * What `browser/runtime.js` and `node/runtime.js` each provide.
 * @typedef {object} Runtime
 * @property {(error: unknown) => void} report Handles an error that nothing caught.
 * @property {(promise: object, reason: unknown, isHandled: boolean) => void} rejected
 * @property {() => void} reportRejections Called when the microtask queue is empty again.
 * @property {() => boolean} idle Called when the loop is empty; true if it ran code that may revive it.
 * @property {() => void} finish
 * @property {() => Record<string, () => unknown>} globals Globals that are made when first read.
 * @property {(name: string) => boolean} isPlatformGlobal Whether the runtime has a global that we do not model.
 * @property {(specifier: string) => unknown} builtin A built-in module's exports, or undefined.
 */

const run = {
  /** Slot 0 is the call about to be made, slot 1 the last loop to start. Slot 2 is set while a function is probed. */
  cursor: new Int32Array(3),
  settings: /** @type {Settings} */ ({}),
  runtime: /** @type {Runtime} */ ({}),
  entryPath: "",
  isEntryModule: false,
  /** How many tasks and ticks have begun. */
  turns: 0,
  /** Whether the entry module is still waiting at a top-level `await`. */
  isEntryPending: false,
  /** Set while the error of the entry module is reported. */
  isEntryFailing: false,
  /** Told of each task and tick as it starts. @type {((ticket: number) => void) | undefined} */
  beforeCallback: undefined,
  /** The callbacks that whoever holds an object can set off through it. @type {WeakMap<object, () => unknown[]>} */
  triggers: new WeakMap(),
  /** Set once `unknown/value.js` is loaded, which no run without an unknown value does. */
  isUnknown: /** @type {(value: unknown) => boolean} */ (() => false),
  hasUnknowns: false,
  hasCalledUnknown: false,
  /** The site of the function that is being run alone. */
  alone: 0,
};

module.exports = run;
