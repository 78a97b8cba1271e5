// React's hooks as the project gets them. Outside a render, as in a function that is run by itself, they are out of sight.

const host = require("../../../host.js");
const run = require("../../../language/run.js");
const { factsOf, isUnknown, unknown } = require("../../../unknown/value.js");
const fixtures = require("../../../unknown/fixtures.js");
const { isOwn, summaryOf } = require("../../../unknown/functions.js");
const { attempt, isObject, lookUp } = require("../../../unknown/objects.js");
const { doubt } = require("../../../unknown/questions.js");
const { Reach } = require("../../../unknown/reach.js");
const { PARENT, asPackage, doubtSoon, given, isSteady, mayPrint, steady } = require("../outside.js");
const classes = require("./classes.js");
const { isDescribing, watchConsole } = require("./warnings.js");

const HOOK = /^use([A-Z]|$)/;
const ORIGIN = { isForeign: true };

const shared = {
  /** @type {any} */
  React: undefined,
  /** Told when one of the project's effects is about to run, other than a layout effect. */
  onEffect() {},
  /** Whether other props, another context or an unmount would make something print. */
  isRenderLoud: false,
  /** Whether other state would have put other components that print in the tree. */
  isTreeUnsure: false,
  /** Whether no log can depend on another render. */
  skipsUpdates: () => false,
  /** The effects that no change of state runs again, and whether any other can matter. @type {unknown[]} */
  mountEffects: [],
  hasRepeatingEffects: false,
  /** Whether the entry's component calls a hook that is out of sight. */
  hasUnseenHooks: false,
  /** Whether the state is unknown, and stays so until the entry begins. */
  isForgotten: false,
  adapt,
  cellsOf,
  doubtUnseenHooks,
  forgetRefs,
  hasOnlyKnownHooks,
  isRendering,
  watchUnseenHooks,
};
/** @type {WeakSet<Function>} */
const adapted = new WeakSet();
/** By React's own setter. @type {WeakMap<Function, { setter: Function, replace: (value: unknown) => void }>} */
const setters = new WeakMap();
/** @type {Set<any>} */
const refs = new Set();
/** Whether a hook out of sight is given arguments, which may come from the state. */
let hasHookOfState = false;
/** @type {() => any} */
let dispatcher = () => undefined;

/** Between renders, each of the dispatcher's hooks is one function that throws. */
function isRendering() {
  return !!dispatcher() && dispatcher().useState !== dispatcher().useEffect;
}

function doubtUnseenHooks() {
  if (shared.hasUnseenHooks && shared.isRenderLoud) doubtSoon("a hook that can render the component again");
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
      if (hasHookOfState) doubtUnseenHooks();
      if (!isRendering() && shared.skipsUpdates() && !mayPrint([next])) return;
      if (shared.isTreeUnsure && !run.isSettingUp) doubtSoon("which components were shown before");
      if (!(shared.isForgotten && run.isSettingUp)) real(next);
    });
    setters.set(real, { setter, replace: (next) => real(isPlain ? next : new Replacement(next)) });
  }
  return [value, setters.get(real)?.setter];
}

/** Each ref that is empty, or holds an element, may be the other. */
function forgetRefs() {
  for (const ref of refs) {
    const { current } = ref;
    if (!isUnknown(current) && (current === null || current === undefined || current.nodeType))
      ref.current = unknown("the element of a ref", { settled: true, leadsTo: current ? [current] : undefined });
  }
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

/** Whether it can neither print, nor leave anything but state for other code to find. @param {unknown} effect */
function isIdle(effect) {
  const { prints, changes, mayFire } = new Reach((it) => it.add(effect, false));
  return !prints && !changes && !mayFire;
}

/** @param {Function} real @param {any} effect @param {any} list */
function useEffect(real, effect, list) {
  if (isUnknown(list)) doubt("value", list);
  const known = isUnknown(list) ? undefined : list;
  if (!known || known.some(isUnknown)) shared.isRenderLoud ||= mayPrint([effect]);
  if (known?.every(isSteady)) shared.mountEffects.push(effect);
  else shared.hasRepeatingEffects ||= !isIdle(effect);
  function watched() {
    if (real === shared.React.useEffect) shared.onEffect();
    const cleanUp = effect();
    shared.isRenderLoud ||= mayPrint([cleanUp]);
    doubtUnseenHooks();
    return isUnknown(cleanUp) ? undefined : cleanUp;
  }
  return real(watched, known);
}

/** @type {Record<string, (real: Function, ...args: any[]) => unknown>} */
const WRAPPERS = {
  useRef(real, initial) {
    const ref = real(initial);
    refs.add(ref);
    return ref;
  },
  useState: (real, initial) => withSetter(real(initial), true),
  useReducer(real, reduce, ...rest) {
    const orReplace = (/** @type {unknown} */ old, /** @type {unknown} */ action) =>
      !isUnknown(action) && action instanceof Replacement ? action.value : reduce(old, action);
    return withSetter(real(orReplace, ...rest), false);
  },
  useContext: (real, context) => (isUnknown(context) ? context.value : real(context)),
  useEffect,
  useLayoutEffect: useEffect,
  use: (real, source) => (isUnknown(source) ? (doubt("value", source), source.value) : real(source)),
  useSyncExternalStore(real, ...args) {
    if (args.some(isUnknown)) doubt("value", args.find(isUnknown));
    return args.some(isUnknown) ? given("the store") : real(...args);
  },
};

/** Where no provider is in sight, the value is unknown. @param {unknown} fallback */
function createContext(fallback) {
  const leadsTo = isObject(fallback) ? [fallback] : undefined;
  const context = shared.React.createContext(unknown("the context", { origin: PARENT, leadsTo }));
  for (const part of [context, context.Provider, context.Consumer]) run.selfContained.add(part);
  return context;
}

/** The static analysis must not make the result of `memo` or `forwardRef` unknown. @param {Function} real @param {unknown[]} args */
function wrapComponent(real, args) {
  if (isUnknown(args[0])) return args[0];
  const type = real(...args);
  fixtures.add(type, { follow: (reach) => reach.addAll(args, false) });
  return type;
}

/** Returns whether it is a React that has hooks. @param {any} React */
function adapt(React) {
  const newer = React?.__CLIENT_INTERNALS_DO_NOT_USE_OR_WARN_USERS_THEY_CANNOT_UPGRADE;
  const older = React?.__SECRET_INTERNALS_DO_NOT_USE_OR_YOU_WILL_BE_FIRED?.ReactCurrentDispatcher;
  if (shared.React || !(newer || older)) return !!shared.React;
  dispatcher = () => (newer ? newer.H : older.current);
  shared.React = { ...React };
  [React.Component, React.PureComponent].forEach(classes.adapt);
  watchConsole();
  React.createContext = asPackage(createContext);
  for (const name of ["memo", "forwardRef"])
    React[name] = asPackage((/** @type {unknown[]} */ ...args) => wrapComponent(shared.React[name], args));
  for (const [name, real] of Object.entries(React).filter(([key]) => HOOK.test(key))) {
    React[name] = asPackage((/** @type {any[]} */ ...args) => {
      if (!isRendering() && run.settings.hasEntry && !isDescribing())
        return unknown(name, { exists: true, origin: ORIGIN })(...args);
      return WRAPPERS[name] ? WRAPPERS[name](real, ...args) : real(...args);
    });
    adapted.add(React[name]);
  }
  return true;
}

/**
 * The hooks that a function calls which are neither React's nor the project's own.
 * @param {Function} callee
 * @param {Set<unknown>} [seen]
 * @returns {Array<{ hook: unknown, takesArguments: boolean }>}
 */
function unseenHooksOf(callee, seen = new Set()) {
  if (seen.has(callee)) return [];
  seen.add(callee);
  const uses = /** @type {import("../../../unknown/functions.js").Use[]} */ (
    summaryOf(callee, undefined)?.slice(3) ?? []
  );
  return uses.flatMap(([, name, read, key]) => {
    const isMember = typeof key === "string" && HOOK.test(key);
    if (!isMember && !HOOK.test(name)) return [];
    const root = /** @type {any} */ (attempt(read));
    const hook = isMember && !isUnknown(root) && lookUp(root, key).found ? root[key] : root;
    if (typeof hook !== "function" || adapted.has(hook)) return [];
    if (!isUnknown(hook) && isOwn(hook)) return unseenHooksOf(hook, seen);
    const text = host.siteText(summaryOf(callee, undefined)?.[1] ?? 0) ?? "";
    return [{ hook, takesArguments: !text.includes(`${name}()`) }];
  });
}

/** @param {Function} callee */
function hasOnlyKnownHooks(callee) {
  return unseenHooksOf(callee).length === 0;
}

/**
 * A hook out of sight may render its component again: by itself after a mount, and later if its package is called or
 * it is given something else.
 * @param {Function} Type
 */
function watchUnseenHooks(Type) {
  const found = unseenHooksOf(Type);
  shared.hasUnseenHooks = found.length > 0;
  hasHookOfState = found.some(({ takesArguments }) => takesArguments);
  for (const { hook } of found.filter((each) => isUnknown(each.hook))) {
    const { origin } = factsOf(hook);
    origin.onEnter = () => void (isRendering() || doubtUnseenHooks());
    steady.add(origin);
  }
}

module.exports = shared;
