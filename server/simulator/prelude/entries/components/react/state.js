// The hooks that keep state, and the means to make it unknown before an event.

const run = require("../../../language/run.js");
const { isUnknown, unknown } = require("../../../unknown/value.js");
const { doubt } = require("../../../unknown/questions.js");
const { asPackage, doubtSoon, given, mayPrint } = require("../outside.js");
const mounted = require("./mounted.js");
const { doubtUnseenHooks } = require("./unseen-hooks.js");

/** By React's own setter. @type {WeakMap<Function, { setter: Function, replace: (value: unknown) => void }>} */
const setters = new WeakMap();
/** @type {WeakMap<Function, Function>} */
const actions = new WeakMap();
/** @type {Set<any>} */
const refs = new Set();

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
      if (mounted.hasHookOfState) doubtUnseenHooks();
      if (!mounted.isRendering() && mounted.skipsUpdates() && !mayPrint([next])) return;
      // React calls it at once or in the next render, by what came before.
      if (mounted.isForgotten && isPlain && !run.isSettingUp && mayPrint([next]))
        doubt("model", "when React calls an updater");
      if (mounted.isTreeUnsure && !run.isSettingUp) doubtSoon("which components were shown before");
      if (!(mounted.isForgotten && run.isSettingUp)) real(next);
    });
    setters.set(real, { setter, replace: (next) => real(isPlain ? next : new Replacement(next)) });
  }
  return [value, setters.get(real)?.setter];
}

/** The same for the function in any other pair that a hook returns. @param {any[]} result */
function withAction([value, real, ...rest]) {
  if (!actions.has(real)) actions.set(real, asPackage(real));
  return [value, actions.get(real), ...rest];
}

/** @param {Function} real @param {unknown[]} args */
const useAction = (real, ...args) => withAction(real(...args));

/** @param {Function} real @param {unknown[]} args */
function useActionState(real, ...args) {
  const [value, ...rest] = withAction(real(...args));
  return [run.isSettingUp || mounted.isForgotten ? given("the state of the action") : value, ...rest];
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

/** @param {Function} real @param {unknown} initial */
const useState = (real, initial) => withSetter(real(initial), true);

/** @param {Function} real @param {Function} reduce @param {unknown[]} rest */
function useReducer(real, reduce, ...rest) {
  const orReplace = (/** @type {unknown} */ old, /** @type {unknown} */ action) =>
    !isUnknown(action) && action instanceof Replacement ? action.value : reduce(old, action);
  return withSetter(real(orReplace, ...rest), false);
}

/** @param {Function} real @param {unknown} initial */
function useRef(real, initial) {
  const ref = real(initial);
  refs.add(ref);
  return ref;
}

module.exports = { cellsOf, forgetRefs, useAction, useActionState, useReducer, useRef, useState };
