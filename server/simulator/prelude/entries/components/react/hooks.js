// React's hooks as the project gets them. Outside a render, as in a function that is run by itself, they are out of sight.

const run = require("../../../language/run.js");
const { isUnknown, unknown } = require("../../../unknown/value.js");
const { isOwn, summaryOf } = require("../../../unknown/functions.js");
const { attempt, lookUp } = require("../../../unknown/objects.js");
const { doubt } = require("../../../unknown/questions.js");
const { asPackage, given, mayPrint } = require("../outside.js");

const HOOK = /^use([A-Z]|$)/;
const ORIGIN = { isForeign: true };

const shared = {
  /** @type {any} */
  React: undefined,
  /** The contexts for which a provider is in sight. */
  provided: new Set(),
  /** Whether other props or another context would make something print. */
  isRenderLoud: false,
  /** Whether the state is unknown, and stays so until the entry begins. */
  isForgotten: false,
  adapt,
  cellsOf,
  hasOnlyKnownHooks,
  isRendering,
};
/** @type {WeakSet<Function>} */
const adapted = new WeakSet();
/** By React's own setter. @type {WeakMap<Function, { setter: Function, replace: (value: unknown) => void }>} */
const setters = new WeakMap();
/** @type {WeakMap<object, string>} */
const contextNames = new WeakMap();
let contexts = 0;
/** @type {() => any} */
let dispatcher = () => undefined;

/** Between renders, each of the dispatcher's hooks is one function that throws. */
function isRendering() {
  return !!dispatcher() && dispatcher().useState !== dispatcher().useEffect;
}

/** An action that replaces a reducer's state. */
class Replacement {
  /** @param {unknown} value */
  constructor(value) {
    this.value = value;
  }
}

/** React's own setter is bound to its fiber, which the static analysis must not make unknown. @param {any[]} pair @param {boolean} isPlain */
function withSetter([value, real], isPlain) {
  if (!setters.has(real)) {
    const setter = asPackage((/** @type {unknown} */ next) => {
      if (!(shared.isForgotten && run.isSettingUp)) real(next);
    });
    setters.set(real, { setter, replace: (next) => real(isPlain ? next : new Replacement(next)) });
  }
  return [value, setters.get(real)?.setter];
}

/** The state of a function component. @param {any} fiber */
function cellsOf(fiber) {
  const cells = [];
  for (let hook = fiber.memoizedState; hook && "queue" in hook; hook = hook.next) {
    const found = setters.get(hook.queue?.dispatch);
    if (found) cells.push({ value: hook.memoizedState, replace: found.replace });
  }
  return cells;
}

/** @param {Function} real @param {unknown} effect @param {any} list */
function useEffect(real, effect, list) {
  if (isUnknown(list)) doubt("value", list);
  const known = isUnknown(list) ? undefined : list;
  if (!known || known.some(isUnknown)) shared.isRenderLoud ||= mayPrint([effect]);
  return real(effect, known);
}

/** @param {Function} real @param {any} context */
function useContext(real, context) {
  if (shared.provided.has(context)) return real(context);
  if (!contextNames.has(context)) contextNames.set(context, contexts++ === 0 ? "the context" : `context ${contexts}`);
  return given(contextNames.get(context) ?? "");
}

/** @type {Record<string, (real: Function, ...args: any[]) => unknown>} */
const WRAPPERS = {
  useState: (real, initial) => withSetter(real(initial), true),
  useReducer(real, reduce, ...rest) {
    const orReplace = (/** @type {unknown} */ old, /** @type {unknown} */ action) =>
      !isUnknown(action) && action instanceof Replacement ? action.value : reduce(old, action);
    return withSetter(real(orReplace, ...rest), false);
  },
  useContext,
  useEffect,
  useLayoutEffect: useEffect,
  use: (real, source) =>
    isUnknown(source)
      ? (doubt("value", source), source.value)
      : source?.$$typeof
        ? useContext(real, source)
        : real(source),
  useSyncExternalStore(real, ...args) {
    if (args.some(isUnknown)) doubt("value", args.find(isUnknown));
    return args.some(isUnknown) ? given("the store") : real(...args);
  },
};

/** Returns whether it is a React that has hooks. @param {any} React */
function adapt(React) {
  const newer = React?.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE;
  const older = React?.__SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED?.ReactCurrentDispatcher;
  if (shared.React || !(newer || older)) return !!shared.React;
  dispatcher = () => (newer ? newer.H : older.current);
  shared.React = { ...React };
  for (const [name, real] of Object.entries(React).filter(([key]) => HOOK.test(key))) {
    React[name] = asPackage((/** @type {any[]} */ ...args) => {
      if (!isRendering() && run.settings.hasEntry) return unknown(name, { exists: true, origin: ORIGIN })(...args);
      return WRAPPERS[name] ? WRAPPERS[name](real, ...args) : real(...args);
    });
    adapted.add(React[name]);
  }
  return true;
}

/**
 * Whether each hook that a function calls is React's, or the project's own. Any other may render it again at any time.
 * @param {Function} callee
 * @param {Set<unknown>} [seen]
 * @returns {boolean}
 */
function hasOnlyKnownHooks(callee, seen = new Set()) {
  if (seen.has(callee)) return true;
  seen.add(callee);
  const uses = /** @type {import("../../../unknown/functions.js").Use[]} */ (
    summaryOf(callee, undefined)?.slice(2) ?? []
  );
  return uses.every(([, name, read, key]) => {
    const isMember = typeof key === "string" && HOOK.test(key);
    if (!isMember && !HOOK.test(name)) return true;
    const root = /** @type {any} */ (attempt(read));
    const hook = isMember && !isUnknown(root) && lookUp(root, key).found ? root[key] : root;
    if (typeof hook !== "function") return true;
    return adapted.has(hook) || (!isUnknown(hook) && isOwn(hook) && hasOnlyKnownHooks(hook, seen));
  });
}

module.exports = shared;
