// `node:events`: `EventEmitter`, and the functions that turn events into promises.

const run = require("../language/run.js");
const { NativePromise } = require("../language/promises.js");
const EventEmitter = require("./event-emitter.js");
const { AbortError, invalidType, refuseIfAborted, signalOf } = require("./errors.js");
const { unknown, unknownData, unknownObject } = require("../unknown/index.js");

/**
 * Listens to an emitter or an event target, and returns what stops it.
 * @param {any} source
 * @param {unknown} event
 * @param {(...args: any[]) => void} listener
 * @returns {() => void}
 */
function listen(source, event, listener) {
  if (typeof source?.on === "function") {
    source.on(event, listener);
    return () => source.removeListener(event, listener);
  }
  if (typeof source?.addEventListener !== "function")
    throw invalidType("emitter", "an instance of EventEmitter", source);
  source.addEventListener(event, listener);
  return () => source.removeEventListener(event, listener);
}

/**
 * Listens for `event`, and for an error or abort that ends the wait. Returns what stops all three.
 * @param {any} source
 * @param {unknown} event
 * @param {unknown} options
 * @param {(args: unknown[]) => void} onEvent
 * @param {(error: unknown) => void} onError
 */
function watch(source, event, options, onEvent, onError) {
  const signal = signalOf(options);
  const stops = [listen(source, event, (...args) => onEvent(args))];
  if (event !== "error" && typeof source.on === "function") stops.push(listen(source, "error", onError));
  if (signal) stops.push(addAbortListener(signal, () => onError(new AbortError(signal)))[Symbol.dispose]);
  return stops;
}

/** @param {unknown} source @param {unknown} event @param {unknown} [options] */
async function once(source, event, options) {
  refuseIfAborted(options);
  if (run.isUnknown(source)) return require("../unknown/index.js").asPromise(unknown("events.once()"));
  return new NativePromise((resolve, reject) => {
    const after = (/** @type {(value: any) => void} */ settle) => (/** @type {unknown} */ value) => {
      for (const stop of stops) stop();
      settle(value);
    };
    const stops = watch(source, event, options, after(resolve), after(reject));
  });
}

/** @param {any} source @param {unknown} event @param {any} [options] */
function on(source, event, options) {
  refuseIfAborted(options);
  if (run.isUnknown(source)) return unknown("events.on()", { exists: true });
  /** @type {unknown[][]} */
  const events = [];
  /** @type {PromiseWithResolvers<object>[]} */
  const readers = [];
  /** @type {unknown[]} */
  const errors = [];
  let isClosed = false;
  let isPaused = false;

  const close = () => {
    isClosed = true;
    for (const stop of stops.splice(0)) stop();
    const end = { done: true, value: undefined };
    for (const reader of readers.splice(0)) reader.resolve(end);
    return NativePromise.resolve(end);
  };
  const fail = (/** @type {unknown} */ error) => {
    if (readers.length > 0) readers.shift()?.reject(error);
    else errors.push(error);
    void close();
  };
  const deliver = (/** @type {unknown[]} */ value) => {
    if (readers.length > 0) readers.shift()?.resolve({ done: false, value });
    else if (events.push(value) > (options?.highWaterMark ?? Infinity) && !isPaused) {
      isPaused = true;
      source.pause();
    }
  };
  const stops = watch(source, event, options, deliver, fail);
  for (const name of options?.close ?? []) stops.push(listen(source, name, close));

  return {
    next() {
      if (events.length > 0) {
        const value = events.shift();
        if (isPaused && events.length < (options?.lowWaterMark ?? 1)) {
          source.resume();
          isPaused = false;
        }
        return NativePromise.resolve({ done: false, value });
      }
      if (errors.length > 0) return NativePromise.reject(errors.pop());
      if (isClosed) return close();
      return readers[readers.push(NativePromise.withResolvers()) - 1].promise;
    },
    return: close,
    throw: fail,
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

/** @param {any} signal @param {() => void} listener */
function addAbortListener(signal, listener) {
  if (signal.aborted === true) require("../language/scheduling.js").microtask("queueMicrotask", listener);
  else signal.addEventListener("abort", listener, require("../common/event-target.js").INTERNAL);
  return { [Symbol.dispose]: () => signal.removeEventListener("abort", listener) };
}

/** @param {number} count @param {any[]} sources */
function setMaxListeners(count, ...sources) {
  if (sources.length === 0) EventEmitter.defaultMaxListeners = count;
  for (const source of sources) source.setMaxListeners?.(count);
}

module.exports = Object.assign(EventEmitter, {
  EventEmitterAsyncResource: class EventEmitterAsyncResource extends EventEmitter {
    emitDestroy() {}
  },
  addAbortListener,
  on,
  once,
  setMaxListeners,
  /** @param {any} source @param {unknown} event */
  getEventListeners: (source, event) => source.listeners?.(event) ?? unknownObject("events.getEventListeners()"),
  /** @param {any} source */
  getMaxListeners: (source) => source.getMaxListeners?.() ?? unknownData("events.getMaxListeners()"),
  /** @param {any} source @param {unknown} event */
  listenerCount: (source, event) => source.listenerCount?.(event) ?? unknownData("events.listenerCount()"),
});
