// Unknown code may call what it is given at once, later or never. That matters if it can print.

const host = require("../host.js");
const run = require("../language/run.js");
const { siteOf } = require("../language/scheduling.js");
const { proxyParts, targetOf } = require("../language/v8.js");
const { absorb, factsOf, isUnknown, state, doubt, unknown } = require("./value.js");

/** The one run that meddles can afford a longer search than all the others. */
const OBJECTS_SEARCHED = run.settings.meddles ? 20_000 : 200;
const DATA = new Set([Object.prototype, null, Array.prototype, Map.prototype, Set.prototype]);
/** How test frameworks replace the timers. */
const FAKES_TIMERS =
  /FakeTimers$|\.advanceTimers|\.run(All|OnlyPending)Timers|timers\.(enable|tick|runAll)$|clock\(\)\.install$/;
/** The unknown code that each object was given to. @type {WeakMap<object, string>} */
const holders = new WeakMap();
/** Listeners for events that nothing in sight fires. @type {unknown[]} */
const pageListeners = [];
/** Whether a function that can print was stored on an unknown value. */
let hasStoredPrinter = false;

const { getOwnPropertyDescriptor, getPrototypeOf, isExtensible, ownKeys } = Reflect;
/** Taken before `builtins.js` makes it give an unknown result for an unknown value. */
const { isArray } = Array;
const { isError } = Error;
const sourceOf = Function.prototype.call.bind(Function.prototype.toString);

/** A data property, read without running the program's code. @param {object} owner @param {PropertyKey} key */
const peek = (owner, key) => getOwnPropertyDescriptor(owner, key)?.value;
/** @param {Function} callee */
const isNative = (callee) => sourceOf(callee).includes("[native code]");

/** The prototype of an instance of one of the program's classes. @param {object} value */
function classOf(value) {
  const inherited = getPrototypeOf(value);
  if (inherited === null || isUnknown(inherited) || targetOf(inherited)) return undefined;
  const constructor = peek(inherited, "constructor");
  return typeof constructor === "function" && !isUnknown(constructor) && !isNative(constructor) ? inherited : undefined;
}

/** @param {any} value @returns {unknown[]} */
function partsOf(value) {
  if (isUnknown(value)) return factsOf(value).isData ? [factsOf(value).known] : [];
  const keys = ownKeys(value).slice(0, OBJECTS_SEARCHED);
  const isCollection = [Map.prototype, Set.prototype].some((type) => type === getPrototypeOf(value));
  return [
    ...keys.map((key) => peek(value, key)),
    ...(isCollection ? value.values().take(OBJECTS_SEARCHED) : []),
    ...(run.triggers.get(value)?.() ?? []),
  ];
}

/**
 * The objects and functions that can be reached from `args`, each with the object that it is a member of.
 * @param {unknown[]} args
 * @returns {Map<any, unknown>}
 */
function reach(args) {
  const reached = new Map();
  /** @param {unknown} value @param {unknown} owner */
  function add(value, owner) {
    const isSkipped = Object(value) !== value || value === globalThis || ArrayBuffer.isView(value);
    if (!isSkipped && !reached.has(value) && reached.size < OBJECTS_SEARCHED) reached.set(value, owner);
  }
  for (const arg of args) add(arg, undefined);
  for (const [value, owner] of reached) {
    if (targetOf(value)) {
      // A proxy of a built-in function is one of ours.
      const [target] = proxyParts(value);
      if (typeof target !== "function" || !isNative(target)) for (const part of proxyParts(value)) add(part, owner);
      continue;
    }
    const self = isPrototype(value) ? owner : value;
    for (const part of partsOf(value)) add(part, self);
    if (!isUnknown(value)) add(classOf(value), self);
  }
  return reached;
}

/** @param {object} value */
const isPrototype = (value) => !isUnknown(value) && typeof peek(value, "constructor") === "function";

/** A generator does not say which function made it. @param {object} value */
function isGenerator(value) {
  for (let type = getPrototypeOf(value); type && !isUnknown(type) && !targetOf(type); type = getPrototypeOf(type)) {
    if (["Generator", "AsyncGenerator"].includes(peek(type, Symbol.toStringTag))) return true;
  }
  return false;
}

/** @param {any} value @param {boolean} isArgument */
function mayPrint(value, isArgument) {
  if (isUnknown(value) || targetOf(value)) return false;
  if (typeof value !== "function") return isArgument && isGenerator(value);
  const site = siteOf(value);
  if (site !== 0) return host.hasEffects(site);
  // `resolve` and bound functions lead to other code; `Number` does not. A library's may, if it is given directly.
  const name = peek(value, "name") ?? "";
  return isNative(value) ? name === "" || String(name).startsWith("bound ") : isArgument;
}

/** @param {unknown[]} args @param {Map<unknown, unknown>} reached */
const holdsPrinter = (args, reached = reach(args)) =>
  reached.keys().some((value) => mayPrint(value, args.includes(value)));

/** Whether it is the program's own data, and not an object of the runtime. @param {any} value */
function isData(value) {
  if (typeof value !== "object" || isUnknown(value) || targetOf(value) || isPrototype(value)) return false;
  return !isError(value) && (DATA.has(getPrototypeOf(value)) || classOf(value) !== undefined);
}

/** @param {any} value */
const changesState = (value) => !isUnknown(value) && !targetOf(value) && host.changesState(siteOf(value));

/**
 * @param {string} receiver The name of the unknown code.
 * @param {unknown[]} args
 * @param {"callback" | "lead" | "listener" | "branch"} [kind] A listener cannot run before the next task.
 * @param {boolean} [mayChangeData] Whether it may also write to the objects that it is given.
 */
function handOver(receiver, args, kind = "callback", mayChangeData = false) {
  for (const arg of args) if (Object(arg) === arg) holders.set(/** @type {object} */ (arg), receiver);
  if (kind === "listener") pageListeners.push(...args);
  if (host.hasAssumed()) return;
  const reached = reach(args);
  if (holdsPrinter(args, reached)) return doubt(kind, receiver);
  if (kind === "listener" || kind === "branch" || state.onSteer) return;
  const exposed = [...reached].filter(([value]) => changesState(value) || (mayChangeData && isData(value)));
  if (exposed.length > 0 || reached.size === OBJECTS_SEARCHED) host.noteHandover(run.cursor[0]);
  if (run.settings.meddles) require("./meddling.js").meddle(receiver, exposed);
}

/** Unknown code that was given `target` may fire its events. @param {object} target @param {unknown} listener */
function noteListener(target, listener) {
  const holder = holders.get(target);
  if (holder) handOver(holder, [listener]);
}

/** @param {unknown} value */
function noteStored(value) {
  hasStoredPrinter ||= !state.onSteer && !host.hasAssumed() && holdsPrinter([value]);
}

/** The functions that the program assigned to the global object, where any script can find them. */
function assignedGlobals() {
  const descriptors = Object.keys(globalThis).map((name) => getOwnPropertyDescriptor(globalThis, name));
  return descriptors
    .map((each) => each?.configurable && each.value)
    .filter((value) => !isUnknown(value) && siteOf(value));
}

/** A call of unknown code, which can also reach what was left for it earlier. @param {string} name @param {unknown[]} args */
function callUnknown(name, args) {
  run.hasCalledUnknown = true;
  if (FAKES_TIMERS.test(name)) doubt("model", name);
  handOver(name, args, "callback", true);
  if (host.hasAssumed() || state.onSteer) return;
  if (hasStoredPrinter || holdsPrinter(assignedGlobals())) doubt("callback", name);
}

/** An unknown base class may call the methods that override its own. @param {string} base @param {object | undefined} prototype */
function handOverMethods(base, prototype) {
  const methods = [];
  for (let type = prototype; type; type = classOf(type)) {
    for (const key of ownKeys(type)) if (key !== "constructor") methods.push(peek(type, key));
  }
  handOver(base, [methods]);
}

/**
 * Makes an object's contents unknown.
 * @param {any} object
 * @param {string} name
 * @param {import("./value.js").Traits} traits
 * @param {(value: unknown) => boolean} stays
 */
function dissolve(object, name, traits, stays) {
  const isOpen = isExtensible(object);
  if (isOpen && isArray(object)) object.length = 0;
  for (const key of ownKeys(object)) {
    const { value, writable, configurable } = getOwnPropertyDescriptor(object, key) ?? {};
    if (!writable || stays(value) || (key === "length" && isArray(object))) continue;
    if (isOpen && configurable) delete object[key];
    else object[key] = unknown(name, traits);
  }
  if (isOpen) absorb(object, unknown(name, { ...traits, exists: true, known: classOf(object) }));
}

module.exports = {
  callUnknown,
  changesState,
  dissolve,
  handOver,
  handOverMethods,
  isData,
  mayPrint,
  noteListener,
  noteStored,
  pageListeners,
  reach,
};
