// AbortController and AbortSignal (B4, B14).

const run = require("../language/run.js");
const { toDelay } = require("../language/scheduling.js");
const differences = require("./differences.js");
const { Event, EventTarget, behaviors, callbacksOf, defineHandlers, emit, fire } = require("./event-target.js");

/**
 * @typedef {object} State
 * @property {boolean} isAborted
 * @property {unknown} reason
 * @property {Set<(reason: unknown) => void>} steps What other APIs do on abort, ahead of the listeners.
 * @property {AbortSignal[]} dependents
 * @property {AbortSignal[]} [sources] Those that `AbortSignal.any` made it follow.
 * @property {unknown} [unknownSource] An unknown signal among them.
 */

/** @type {WeakMap<object, State>} */
const states = new WeakMap();
const stateOf = /** @type {(signal: unknown) => State} */ (states.get.bind(states));

const abortError = () => new DOMException(differences.abortMessage, "AbortError");

/** @returns {AbortSignal} */
function createSignal() {
  const signal = /** @type {AbortSignal} */ (Reflect.construct(EventTarget, [], AbortSignal));
  states.set(signal, { isAborted: false, reason: undefined, steps: new Set(), dependents: [] });
  return signal;
}

/** @param {AbortSignal} signal @param {unknown} reason @param {typeof emit} dispatch */
function abort(signal, reason, dispatch) {
  if (stateOf(signal).isAborted) return;
  const signals = [signal, ...stateOf(signal).dependents].filter((each) => !stateOf(each).isAborted);
  for (const each of signals) Object.assign(stateOf(each), { isAborted: true, reason });
  for (const each of signals) {
    for (const step of stateOf(each).steps) step(reason);
    dispatch(each, new Event("abort"));
  }
}

/**
 * Runs `step` when `signal` aborts, unless it already has. An unknown signal costs certainty.
 * @param {unknown} signal
 * @param {(reason: unknown) => void} step
 * @returns {{ isAborted: boolean, reason?: unknown, forget: () => void }}
 */
function whenAborted(signal, step) {
  const state = stateOf(signal);
  const unknownSource = run.isUnknown(signal) ? signal : state?.unknownSource;
  if (unknownSource) require("../unknown/index.js").doubt("listener", unknownSource);
  else if (!state) throw new TypeError('The "signal" option must be an instance of AbortSignal');
  state?.steps.add(step);
  return { isAborted: state?.isAborted ?? false, reason: state?.reason, forget: () => void state?.steps.delete(step) };
}

class AbortSignal extends EventTarget {
  constructor() {
    super();
    throw new TypeError("Illegal constructor");
  }

  get aborted() {
    const { isAborted, unknownSource } = stateOf(this);
    return isAborted || (unknownSource ? /** @type {any} */ (unknownSource).aborted : false);
  }

  get reason() {
    return stateOf(this).reason;
  }

  throwIfAborted() {
    const { isAborted, reason, unknownSource } = stateOf(this);
    if (isAborted) throw reason;
    if (unknownSource) require("../unknown/index.js").doubt("value", unknownSource);
  }

  static abort(/** @type {unknown} */ reason = abortError()) {
    const signal = createSignal();
    abort(signal, reason, emit);
    return signal;
  }

  /** @param {unknown} milliseconds */
  static timeout(milliseconds) {
    const delay = Math.trunc(toDelay(milliseconds));
    if (!(delay >= 0)) throw new differences.InvalidTimeoutError('The value of "delay" is out of range');
    const api = "AbortSignal.timeout";
    const signal = createSignal();
    const expire = () =>
      abort(signal, new DOMException(differences.timeoutMessage, "TimeoutError"), (to, event) => fire(to, event, api));
    differences.scheduleSignalTimeout(api, expire, delay);
    return signal;
  }

  /** @param {Iterable<AbortSignal>} signals */
  static any(signals) {
    const all = [...signals];
    const known = all.filter((each) => !run.isUnknown(each));
    if (!known.every(stateOf)) throw new TypeError('The "signals" argument must hold instances of AbortSignal');
    const aborted = known.find((each) => stateOf(each).isAborted);
    if (aborted) return AbortSignal.abort(aborted.reason);
    const signal = createSignal();
    const state = stateOf(signal);
    state.sources = [...new Set(known.flatMap((each) => stateOf(each).sources ?? [each]))];
    state.unknownSource = all
      .map((each) => (run.isUnknown(each) ? each : stateOf(each).unknownSource))
      .find(run.isUnknown);
    for (const source of state.sources) stateOf(source).dependents.push(signal);
    if (state.unknownSource) behaviors.set(signal, { listenersChanged: () => whenAborted(signal, () => {}) });
    return signal;
  }
}
defineHandlers(AbortSignal.prototype, ["abort"]);

class AbortController {
  #signal = createSignal();

  constructor() {
    run.triggers.set(this, () => callbacksOf(this.#signal));
  }

  get signal() {
    return this.#signal;
  }

  abort(/** @type {unknown} */ reason = abortError()) {
    abort(this.#signal, reason, emit);
  }

  get [Symbol.toStringTag]() {
    return "AbortController";
  }
}

module.exports = { AbortController, AbortSignal, whenAborted };
