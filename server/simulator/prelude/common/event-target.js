// Listeners and dispatch (B3 to B5, N18).

const run = require("../language/run.js");
const { attempt, register, runNow, tick } = require("../language/scheduling.js");
const { toFlag } = require("../unknown/index.js");
const differences = require("./differences.js");
const events = require("./event.js");

const { statusOf } = events;
const { apply } = Reflect;
const RESISTANT = Symbol("resistant");

/**
 * @typedef {object} Listener
 * @property {any} callback The program's function, or an object with `handleEvent`.
 * @property {(event: any) => unknown} [call] Replaces the usual way to call it.
 * @property {boolean} [capture]
 * @property {boolean} [once]
 * @property {boolean} [passive]
 * @property {boolean} [isHandler] It is the value of an `on…` property.
 * @property {boolean} [isResistant] Node's own listeners outlast `stopImmediatePropagation`.
 * @property {boolean} [isRemoved]
 * @property {number} [site]
 */

/**
 * What makes one target differ from a plain one.
 * @typedef {object} Behavior
 * @property {(event: any, origin: object) => object | null} [parent] The next target on an event's path.
 * @property {(type: string, added?: Listener) => void} [listenersChanged]
 * @property {(listening: object) => object} [retarget] The target that listeners on the path see.
 * @property {(event: any, dispatch: () => void) => void} [around] Wraps a dispatch that starts here.
 */

/** @type {WeakMap<object, Map<string, Listener[]>>} */
const lists = new WeakMap();
/** @type {WeakMap<object, Behavior>} */
const behaviors = new WeakMap();
/** The event whose listener is running. @type {{ event: unknown }} */
const current = { event: undefined };

/** A list is replaced, never changed, so a dispatch needs no copy. @param {object} target @param {string} type */
const listenersOf = (target, type) => lists.get(target)?.get(type) ?? [];

/** @param {object} target @param {string} type @param {Listener[]} list @param {Listener} [added] */
function store(target, type, list, added) {
  lists.set(target, (lists.get(target) ?? new Map()).set(type, list));
  behaviors.get(target)?.listenersChanged?.(type, added);
  if (added) run.triggers.set(target, () => callbacksOf(target));
}

/** @param {object} target */
const callbacksOf = (target) => [...(lists.get(target)?.values() ?? [])].flat().map(({ callback }) => callback);

/** @param {object} target @param {string} type @param {Listener} listener */
function listen(target, type, listener) {
  listener.site = run.cursor[0];
  store(target, type, [...listenersOf(target, type), listener], listener);
}

/** @param {object} target @param {string} type @param {Listener | undefined} listener */
function unlisten(target, type, listener) {
  if (!listener) return;
  listener.isRemoved = true;
  store(
    target,
    type,
    listenersOf(target, type).filter((other) => other !== listener),
  );
}

/** @param {object} target @param {string} type @param {unknown} callback @param {boolean} capture */
const find = (target, type, callback, capture) =>
  listenersOf(target, type).find((each) => each.callback === callback && !!each.capture === capture && !each.isHandler);

/** @param {any} options */
const capturing = (options) => toFlag(typeof options === "object" ? options?.capture : options);

/** @param {unknown} error */
const throwLater = (error) =>
  tick("uncaught listener error", () => {
    throw error;
  });

/** @param {object} target @param {Listener} listener @param {object} event */
function call(target, listener, event) {
  const { callback } = listener;
  if (listener.call) return listener.call(event);
  return typeof callback === "function" ? apply(callback, target, [event]) : callback.handleEvent(event);
}

/** @typedef {(listener: Listener, body: () => any) => void} Invoke */

/** @type {Invoke} */
function invokeOnStack(_listener, body) {
  if (!differences.defersListenerErrors) return void attempt(body);
  try {
    const result = body();
    if (!run.isUnknown(result) && typeof result?.then === "function") result.then(undefined, throwLater);
  } catch (error) {
    throwLater(error);
  }
}

/** @param {object} target @param {object} event @param {boolean | undefined} capture @param {Invoke} invoke */
function visit(target, event, capture, invoke) {
  const status = statusOf(event);
  if (status.cancelBubble) return;
  status.currentTarget = target;
  status.target = behaviors.get(status.path[0])?.retarget?.(target) ?? status.path[0];
  status.eventPhase = target === status.target ? 2 : capture ? 1 : 3;
  const list = new Set(listenersOf(target, status.type));
  for (const listener of list) {
    if (differences.callsAddedListeners) for (const added of listenersOf(target, status.type)) list.add(added);
    if (listener.isRemoved || (capture !== undefined && !!listener.capture !== capture)) continue;
    if (status.isHalted && !listener.isResistant) continue;
    if (listener.once) unlisten(target, status.type, listener);
    const outer = current.event;
    current.event = event;
    status.isPassive = !!listener.passive;
    invoke(listener, () => {
      const result = call(target, listener, event);
      if (differences.endsDispatchEarly) Object.assign(status, { currentTarget: null, path: [], eventPhase: 0 });
      return result;
    });
    status.isPassive = false;
    current.event = outer;
  }
}

/** @param {object} target @param {object} event @param {Invoke} invoke */
function propagate(target, event, invoke) {
  const status = statusOf(event);
  if (run.hasUnseenListeners && invoke === invokeOnStack && run.mayHearUnseen(status.type))
    run.unknowns.doubt("lead", `the ${status.type} event`);
  const path = [target];
  for (const each of path) {
    const parent = behaviors.get(each)?.parent?.(event, target);
    if (parent) path.push(parent);
  }
  status.path = path;
  const around = behaviors.get(target)?.around ?? ((_event, dispatch) => dispatch());
  around(event, () => {
    // Only a node of the DOM has a capture phase.
    if (!behaviors.get(target)?.parent) visit(target, event, undefined, invoke);
    else {
      for (const each of path.toReversed()) visit(each, event, true, invoke);
      const isTarget = (/** @type {object} */ each) => behaviors.get(target)?.retarget?.(each) === each;
      for (const each of status.bubbles ? path : path.filter(isTarget)) visit(each, event, false, invoke);
    }
    Object.assign(status, { currentTarget: null, path: [], eventPhase: 0, cancelBubble: false, isHalted: false });
  });
  return !status.defaultPrevented;
}

/**
 * Dispatches the runtime's own event while the program's code is on the stack (B4).
 * @param {object} target
 * @param {object} event
 */
function emit(target, event) {
  statusOf(event).isTrusted = true;
  return propagate(target, event, invokeOnStack);
}

/**
 * Dispatches the runtime's own event from a task. In a browser, microtasks run after each listener (B3).
 * @param {object} target
 * @param {object} event
 * @param {string} [api]
 */
function fire(target, event, api = ".addEventListener") {
  if (!differences.runsMicrotasksBetweenCallbacks) return emit(target, event);
  Object.assign(statusOf(event), { isTrusted: true, isFromTask: true });
  return propagate(target, event, (listener, body) => {
    run.cursor[0] = listener.site ?? 0;
    runNow("task", register(api, "task", listener.callback), body);
  });
}

class EventTarget {
  /** @param {unknown} type @param {unknown} callback @param {any} [options] */
  addEventListener(type, callback, options) {
    const target = this ?? globalThis;
    const name = `${type}`;
    const capture = capturing(options);
    const {
      once,
      passive,
      signal,
      [RESISTANT]: isResistant,
    } = typeof options === "object" ? (options ?? {}) : /** @type {any} */ ({});
    if (callback === null || callback === undefined || find(target, name, callback, capture)) return;
    if (Object(callback) !== callback) throw new TypeError('The "listener" argument must be a function or an object');
    const listener = { callback, capture, once: toFlag(once), passive: !!passive, isResistant };
    if (signal && require("./abort.js").whenAborted(signal, () => unlisten(target, name, listener)).isAborted) return;
    listen(target, name, listener);
  }

  /** @param {unknown} type @param {unknown} callback @param {unknown} [options] */
  removeEventListener(type, callback, options) {
    const target = this ?? globalThis;
    unlisten(target, `${type}`, find(target, `${type}`, callback, capturing(options)));
  }

  /** @param {any} event */
  dispatchEvent(event) {
    const status = statusOf(event);
    if (!status && (run.isUnknown(event) || run.isUnknown(Object.getPrototypeOf(event?.constructor ?? {})))) {
      require("../unknown/index.js").doubt("value", run.isUnknown(event) ? event : "an event of an unknown kind");
      return true;
    }
    if (!status) throw new TypeError('The "event" argument must be an instance of Event');
    if (status.path.length > 0) throw differences.redispatchError(status.type);
    status.isTrusted = status.isFromTask = false;
    return propagate(this ?? globalThis, event, invokeOnStack);
  }

  get [Symbol.toStringTag]() {
    return this.constructor.name;
  }
}

/** @param {object} target @param {string} type */
const handlerOf = (target, type) => listenersOf(target, type).find((listener) => listener.isHandler);

/**
 * Sets an `on…` property. A new function takes the place of the old one among the listeners.
 * @param {object} target
 * @param {string} type
 * @param {unknown} callback
 */
function setHandler(target, type, callback) {
  const old = handlerOf(target, type);
  if (typeof callback !== "function") return unlisten(target, type, old);
  if (old) return store(target, type, listenersOf(target, type), Object.assign(old, { callback }));
  /** @type {Listener} */
  const listener = {
    callback,
    isHandler: true,
    call(event) {
      const isOnError = target === globalThis && type === "error" && "lineno" in event;
      const args = isOnError ? [event.message, event.filename, event.lineno, event.colno, event.error] : [event];
      const result = apply(listener.callback, target, args);
      if (result === isOnError && differences.handlersCanCancel) event.preventDefault();
      return result;
    },
  };
  listen(target, type, listener);
}

/** Gives `owner` an `on…` property for each type. @param {object} owner @param {string[]} types */
function defineHandlers(owner, types) {
  for (const type of types) {
    Object.defineProperty(owner, `on${type}`, {
      get() {
        return handlerOf(this, type)?.callback ?? null;
      },
      set(callback) {
        setHandler(this, type, callback);
      },
      configurable: true,
    });
  }
}

module.exports = {
  ...events,
  EventTarget,
  /** The options with which Node itself listens for an abort. */
  INTERNAL: { once: true, [RESISTANT]: true },
  behaviors,
  callbacksOf,
  current,
  defineHandlers,
  emit,
  find,
  fire,
  handlerOf,
  listen,
  listenersOf,
  setHandler,
  /** @param {object} target */
  typesOf: (target) => [...(lists.get(target)?.keys() ?? [])],
  unlisten,
};
