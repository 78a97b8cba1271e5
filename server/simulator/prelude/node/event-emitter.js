// `EventEmitter` (N18). It is a plain function, and makes its table late, so that ES5 inheritance works.

const run = require("../language/run.js");
const { tick } = require("../language/scheduling.js");
const { coded, expectType } = require("./errors.js");

/** @typedef {Function & { listener?: Function }} Listener */

const { apply, ownKeys } = Reflect;
const CAPTURES = Symbol("captures rejections");
const ON_REJECTION = Symbol.for("nodejs.rejection");
const errorMonitor = Symbol("events.errorMonitor");

/** @this {any} @param {any} [options] */
function initialize(options) {
  if (!Object.hasOwn(this, "_events")) this._events = { __proto__: null };
  if (options?.captureRejections === true || EventEmitter.captureRejections) this[CAPTURES] = true;
}

/** @type {any} */
const EventEmitter = function EventEmitter(/** @type {unknown} */ options) {
  // @ts-expect-error `this` is whatever inherits from it.
  initialize.call(this, options);
};

/**
 * Lists are replaced, never changed, so an `emit` in progress keeps its own.
 * @param {any} emitter
 * @param {any} event
 * @returns {Listener[]}
 */
const listOf = (emitter, event) => emitter._events?.[keyOf(event)] ?? [];

/** An unknown name may be any event's. @param {any} event @returns {string | symbol} */
const keyOf = (event) => (run.isUnknown(event) ? `${event}` : event);

/** @param {Listener} listener */
const unwrap = (listener) => (run.isUnknown(listener) ? listener : (listener.listener ?? listener));

/**
 * @param {any} emitter
 * @param {any} event
 * @param {Listener} listener
 * @param {(list: Listener[]) => Listener[]} insert
 */
function add(emitter, event, listener, insert) {
  expectType("listener", listener, "function");
  emitter._events ??= { __proto__: null };
  if (emitter._events.newListener) emitter.emit("newListener", event, unwrap(listener));
  const { length } = (emitter._events[keyOf(event)] = insert(listOf(emitter, event)));
  const most = emitter._maxListeners ?? EventEmitter.defaultMaxListeners;
  if (typeof most === "number" && most > 0 && length === most + 1) warnOfLeak(emitter, event, length);
  return emitter;
}

/** @param {any} emitter @param {unknown} type @param {number} count */
function warnOfLeak(emitter, type, count) {
  const message =
    `Possible EventEmitter memory leak detected. ${count} ${String(type)} listeners added to ` +
    `[${emitter.constructor?.name}]. MaxListeners is ${count - 1}. Use emitter.setMaxListeners() to increase limit`;
  const warning = Object.assign(new Error(message), { name: "MaxListenersExceededWarning", emitter, type, count });
  require("./process.js").process.emitWarning(warning);
}

/** @param {any} emitter @param {unknown} event @param {Function} listener */
function onlyOnce(emitter, event, listener) {
  expectType("listener", listener, "function");
  let hasFired = false;
  const wrapper = (/** @type {unknown[]} */ ...args) => {
    if (hasFired) return undefined;
    hasFired = true;
    emitter.removeListener(event, wrapper);
    return apply(listener, emitter, args);
  };
  wrapper.listener = listener;
  return wrapper;
}

/** @param {any} emitter @param {any} result @param {unknown} event @param {unknown[]} args */
function captureRejection(emitter, result, event, args) {
  if (run.isUnknown(result) || typeof result?.then !== "function") return;
  const deliver = (/** @type {unknown} */ error) => {
    if (typeof emitter[ON_REJECTION] === "function") return emitter[ON_REJECTION](error, event, ...args);
    emitter[CAPTURES] = false;
    try {
      emitter.emit("error", error);
    } finally {
      emitter[CAPTURES] = true;
    }
  };
  result.then(undefined, (/** @type {unknown} */ error) => tick("error event", () => deliver(error)));
}

/** @param {unknown} error */
function unhandled(error) {
  if (error instanceof Error || run.isUnknown(error)) return error;
  const message = `Unhandled error. (${require("../language/inspect.js").inspect(error)})`;
  return Object.assign(coded("ERR_UNHANDLED_ERROR", message), { context: error });
}

/** @type {Record<string, (this: any, ...args: any[]) => unknown>} */
const methods = {
  emit(event, ...args) {
    if (event === "error" && this._events?.[errorMonitor]) this.emit(errorMonitor, ...args);
    const listeners = listOf(this, event);
    if (event === "error" && listeners.length === 0) throw unhandled(args[0]);
    for (let index = 0; index < listeners.length; index++) {
      const result = apply(listeners[index], this, args);
      if (this[CAPTURES]) captureRejection(this, result, event, args);
    }
    return listeners.length > 0;
  },
  addListener(event, listener) {
    return add(this, event, listener, (list) => [...list, listener]);
  },
  prependListener(event, listener) {
    return add(this, event, listener, (list) => [listener, ...list]);
  },
  once(event, listener) {
    this.on(event, onlyOnce(this, event, listener));
    return this;
  },
  prependOnceListener(event, listener) {
    this.prependListener(event, onlyOnce(this, event, listener));
    return this;
  },
  removeListener(event, listener) {
    expectType("listener", listener, "function");
    const list = listOf(this, event);
    const at = list.findLastIndex((other) => other === listener || unwrap(other) === listener);
    if (at < 0) return this;
    if (list.length === 1) delete this._events[keyOf(event)];
    else this._events[keyOf(event)] = list.toSpliced(at, 1);
    if (this._events.removeListener)
      this.emit("removeListener", event, list.length === 1 ? unwrap(listener) : listener);
    return this;
  },
  removeAllListeners(...wanted) {
    const isLast = (/** @type {unknown} */ event) => Number(event === "removeListener");
    const events = wanted.length > 0 ? [wanted[0]] : ownKeys(this._events ?? {}).sort((a, b) => isLast(a) - isLast(b));
    for (const event of events) {
      if (!this._events?.removeListener) delete this._events?.[keyOf(event)];
      else for (const listener of listOf(this, event).toReversed()) this.removeListener(event, listener);
    }
    return this;
  },
  listeners(event) {
    return listOf(this, event).map(unwrap);
  },
  rawListeners(event) {
    return [...listOf(this, event)];
  },
  listenerCount(event, listener) {
    const list = listOf(this, event);
    return listener ? list.filter((other) => other === listener || unwrap(other) === listener).length : list.length;
  },
  eventNames() {
    return ownKeys(this._events ?? {});
  },
  setMaxListeners(count) {
    this._maxListeners = count;
    return this;
  },
  getMaxListeners() {
    return this._maxListeners ?? EventEmitter.defaultMaxListeners;
  },
};
Object.assign(EventEmitter.prototype, methods, { on: methods.addListener, off: methods.removeListener });

module.exports = Object.assign(EventEmitter, {
  EventEmitter,
  captureRejectionSymbol: ON_REJECTION,
  captureRejections: false,
  defaultMaxListeners: 10,
  errorMonitor,
  init: initialize,
  usingDomains: false,
});
