// What all parts of the prelude share about the current run. Through it, a lower layer calls what a higher one supplies.

/**
 * @typedef {object} Samples See `browser/dom/samples.js`.
 * @property {() => boolean} isTaken
 * @property {() => import("../unknown/samples.js").Scene | undefined} scene
 * @property {(item: any, name: string) => string | null | undefined} attribute
 * @property {(item: any, name: string) => void} expectFlag
 * @property {(items: any[]) => void} addText
 * @property {(name: unknown) => unknown} asName
 * @property {(text: string, list: () => unknown[]) => void} suggestWords
 * @property {(value: unknown, asText: boolean) => unknown} operand
 */
/**
 * @typedef {object} Settings
 * @property {boolean} isModule
 * @property {"node" | "vitest" | "jest" | "mocha" | null} runner Set for a test file.
 * @property {string} runnerConfig The runner's version, test script and configuration, as text.
 * @property {string} runnerFolder Where that configuration is.
 * @property {boolean} hasReact Whether `package.json` names it.
 * @property {boolean} alwaysUnwraps See `Build` in `syntax/build.rs`.
 * @property {number | null} oldestNode The oldest major version that the project allows, if it says.
 * @property {boolean} guarded
 * @property {boolean} timeline
 * @property {boolean} hasEntry Whether the top level only prepares for an entry.
 * @property {boolean} keepsState Whether an entry finds the file as its top level left it.
 * @property {boolean} isProbing Whether this is a search for starvation, for which one possible world is enough.
 * @property {boolean} explicitRuntime
 * @property {"real" | "changes" | "branches"} breadth See `Breadth` in `../../path.rs`.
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
 * @property {(name: string, isProbed: boolean) => boolean} mayHaveGlobal Whether something else may have defined one.
 * @property {(specifier: string) => unknown} builtin A built-in module's exports, or undefined.
 * @property {boolean} isBundled Whether a bundler supplies the names of CommonJS, and unwraps default exports.
 * @property {boolean} mayImportAtOnce Whether `import()` may finish without a turn of the loop.
 * @property {number} roundsBeforeCrash Rounds of microtasks that pass before a module's error is reported.
 * @property {number} shortestScannedSort From this length on, a sort first looks for items that are in order.
 * @property {boolean} passesOnTriedPromise Whether `Promise.try` gives back a returned promise, unwrapped.
 * @property {boolean} callsCustomInspect Whether logging calls the program's `nodejs.util.inspect.custom`.
 */

/**
 * @typedef {object} FreeName See `syntax/rewrite/free_names.rs`.
 * @property {string} name
 * @property {boolean} probed
 * @property {boolean} declared
 * @property {boolean} isOutOfScope
 */

const run = {
  COMMONJS_NAMES: ["require", "module", "exports", "__filename", "__dirname"],
  /**
   * Slot 0 is the call about to be made, slot 1 the last loop to start. Slot 2 asks a function for its summary.
   * Slot 3 is the number of passes or calls after which work is stepped over, or 0.
   */
  cursor: new Int32Array(4),
  /** Spreads to no arguments, whatever the program has done to arrays. */
  none: Object.freeze({ [Symbol.iterator]: () => ({ next: () => ({ done: true }) }) }),
  settings: /** @type {Settings} */ ({}),
  runtime: /** @type {Runtime} */ ({}),
  entryPath: "",
  /** Whether the text of the log being made has an unknown value in it. */
  hasShownUnknown: false,
  /** Makes the next change that an observer sees, if one is left. @type {(() => boolean) | undefined} */
  changePage: undefined,
  /** @type {(() => boolean) | undefined} */
  isPageWatched: undefined,
  /** Takes an unknown value for an element, if only those have this member. @type {((value: unknown, key: string) => boolean) | undefined} */
  asElement: undefined,
  /** What the page says of whether an unknown node is another one. @type {((unknown: unknown, other: unknown) => "apart" | "unrelated" | undefined) | undefined} */
  relateNodes: undefined,
  /** Set where an observer is set off. @type {Samples | undefined} */
  samples: undefined,
  /** How many tasks and ticks have begun. */
  turns: 0,
  /** Whether the open file is still waiting at a top-level `await`. */
  isEntryPending: false,
  /** Set while the error of the open file's top level is reported. */
  isEntryFailing: false,
  /** Told of each task and tick as it starts. @type {((ticket: number) => void) | undefined} */
  beforeCallback: undefined,
  /** Defines the globals that a file names. @type {(names: FreeName[], inPackage: boolean, hasWrapper: boolean) => void} */
  declare: () => {},
  admitGlobals: () => {},
  /** The exports of a test runner's own module. @type {(specifier: string) => unknown} */
  provide: () => undefined,
  /** Called between a test file's hoisted mocks and its imports. @type {(() => unknown) | undefined} */
  beforeImports: undefined,
  /** Called when the open file, if it is an ES module, has run to its end. @type {(() => void) | undefined} */
  afterTopLevel: undefined,
  /** Whether an assertion about an unknown value fails on this path. @type {((name: string) => boolean) | undefined} */
  failsOpenAssertion: undefined,
  /** Called when a file of a package has run. @type {((module: import("./modules/registry.js").Module) => void) | undefined} */
  afterPackageFile: undefined,
  /** Told of the URL of each request that the program makes. @type {((url: unknown) => void) | undefined} */
  beforeFetch: undefined,

  /** Set for a timeline. @type {typeof import("./remarks.js") | undefined} */
  remarks: undefined,
  unknowns: /** @type {typeof import("../unknown/index.js")} */ ({}),
  /** Set once `unknown/value.js` is loaded. */
  isUnknown: /** @type {(value: unknown) => boolean} */ (() => false),
  hasUnknowns: false,
  /** Whether a package could get hold of a function of the open file that prints. */
  hasLoosePrinters: false,
  /** The globals that packages made while they loaded. @type {Set<string>} */
  globalsOfPackages: new Set(),
  hasRunOutOfSight: false,
  /** How the code loaded so far could handle a failure (`syntax/rewrite/failures.rs`). */
  handling: { locally: false, globally: false },
  /** Set while a package loads. If that depends on an unknown value, the package is unknown. @type {((subject: string) => never) | undefined} */
  giveUpPackage: undefined,
  /** The callbacks that whoever holds an object can set off through it. @type {Map<object, () => unknown[]>} */
  triggers: new Map(),
  /** The callbacks that a change to the page can set off. @type {Set<unknown>} */
  observers: new Set(),
  /** Modules and functions of the platform that run nothing but the callbacks that they are given. @type {WeakSet<any>} */
  selfContained: new WeakSet(),
  /** The functions that built-in modules export. @type {WeakSet<Function>} */
  moduleFunctions: new WeakSet(),
  /** For a function that the platform has made: all that it can call. @type {WeakMap<Function, unknown[]>} */
  closures: new WeakMap(),
  /** For each built-in that the prelude has wrapped, the engine's own. @type {WeakMap<object, Function>} */
  unwrapped: new WeakMap(),
  /** The delays that the next timer may have, if its own is unknown. @type {[number, number] | undefined} */
  delayRange: undefined,
  /** The unknown time so long after the start. @type {((milliseconds: number) => unknown) | undefined} */
  instantAt: undefined,
  /** The time of a date, if it is unknown. @type {((value: object) => unknown) | undefined} */
  timeOf: undefined,

  /** Set until the entry itself is called. */
  isSettingUp: false,
  /** The site of the function that is being run as an entry, or to make one. */
  entry: 0,
  /** Whether an earlier call of another function may have added a listener that prints. */
  hasUnseenListeners: false,
  /** Finds a module through the page's import map. @type {typeof import("../host.js").findModule | undefined} */
  findMapped: undefined,
  /** Lets other code cancel the timer of an id, through a variable. Returns whether that is all it can do. @type {((id: number, name: string) => boolean) | undefined} */
  shareTimer: undefined,
  /** Whether such a listener may be for this type of event. @type {(type: string) => boolean} */
  mayHearUnseen: () => true,
};

module.exports = run;
