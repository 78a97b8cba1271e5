// What the two sides of a stream share: being set up, failing and closing.

const run = require("../../language/run.js");
const { tick } = require("../../language/scheduling.js");
const EventEmitter = require("../event-emitter.js");
const { AbortError, coded, signalOf } = require("../errors.js");

const LIFE = Symbol("life");
/** Marks a stream without a `Life` that still emits `close` when it is done. */
const CLOSES_ITSELF = Symbol("closes itself");

/** @param {() => void} step @param {unknown} [handler] */
const later = (step, handler) => tick("stream", step, handler ?? null);

/** @param {any} stream @returns {Life} */
const lifeOf = (stream) => stream[LIFE];

class Life {
  isReady = true;
  destroyed = false;
  closed = false;
  errorEmitted = false;
  closeEmitted = false;
  /** @type {unknown} */
  errored = null;
  /** A `destroy` that must wait for `_construct`. @type {((error: unknown) => void) | undefined} */
  #postponed;

  /** @param {any} stream @param {any} options */
  constructor(stream, options) {
    this.stream = stream;
    this.autoDestroy = options.autoDestroy !== false;
    this.emitClose = options.emitClose !== false;
  }

  /** Holds reads and writes back until `_construct` has answered. */
  construct() {
    const { stream } = this;
    this.isReady = false;
    const answer = (/** @type {unknown} */ error) => {
      later(() => {
        this.isReady = true;
        if (this.destroyed) return this.#postponed?.(error);
        if (error) return this.fail(error, true);
        stream._readableState?.begin();
        stream._writableState?.begin();
      });
    };
    later(() => guarded(() => stream._construct(answer), answer), stream._construct);
  }

  /** @param {unknown} error @param {unknown} [callback] */
  destroy(error, callback) {
    const done = typeof callback === "function" ? callback : undefined;
    if (this.destroyed) return done?.();
    this.destroyed = true;
    this.errored ||= error || null;
    if (this.isReady) this.#close(error, done);
    else this.#postponed = (other) => this.#close(error || other, done);
  }

  /** @param {unknown} cause @param {Function} [callback] */
  #close(cause, callback) {
    const closed = (/** @type {unknown} */ error) => {
      if (this.closed) return;
      this.closed = true;
      this.errored ||= error || null;
      callback?.(error);
      later(() => {
        if (error) this.#emitError(error);
        this.closeEmitted = true;
        if (this.emitClose) this.stream.emit("close");
      });
    };
    guarded(() => this.stream._destroy(cause || null, closed), closed);
  }

  /** @param {unknown} error @param {boolean} [isCallerWaiting] */
  fail(error, isCallerWaiting) {
    if (this.destroyed) return;
    if (this.autoDestroy) return void this.stream.destroy(error);
    this.errored ||= error;
    if (isCallerWaiting) later(() => this.#emitError(error));
    else this.#emitError(error);
  }

  /** @param {unknown} error */
  #emitError(error) {
    if (this.errorEmitted) return;
    this.errorEmitted = true;
    this.stream.emit("error", error);
  }

  /** Closes the stream once both of its sides are done. */
  closeIfDone() {
    const { _readableState: reading, _writableState: writing } = this.stream;
    if (this.autoDestroy && (reading?.endEmitted ?? true) && (writing?.finished ?? true)) this.stream.destroy();
  }
}

/** @param {() => void} step @param {(error: unknown) => void} onError */
function guarded(step, onError) {
  try {
    step();
  } catch (error) {
    onError(error);
  }
}

/** @param {any} signal @param {any} stream */
function addAbortSignal(signal, stream) {
  if (!signalOf({ signal })) return stream;
  const abort = () => stream.destroy(new AbortError(signal));
  if (signal.aborted) abort();
  else signal.addEventListener("abort", abort, require("../../common/event-target.js").INTERNAL);
  return stream;
}

/**
 * The constructor of every kind of stream.
 * @param {any} stream
 * @param {any} given The options.
 * @param {string[]} hooks The options that replace a method.
 * @param {(options: any) => void} addSides
 */
function setUp(stream, given, hooks, addSides) {
  if (run.isUnknown(given)) require("../../unknown/index.js").doubt("value", given);
  const options = run.isUnknown(given) ? {} : (given ?? {});
  EventEmitter.call(stream, options);
  Object.defineProperty(stream, LIFE, { value: new Life(stream, options), configurable: true });
  addSides(options);
  for (const name of ["construct", "destroy", ...hooks]) {
    if (typeof options[name] === "function") stream[`_${name}`] = options[name];
  }
  if (options.signal) addAbortSignal(options.signal, stream);
  if (stream._construct) lifeOf(stream).construct();
}

/**
 * Makes a class that may also be called as a function, as ES5 subclasses do.
 * @param {string} name
 * @param {Function} Parent
 * @param {(stream: any, ...args: any[]) => void} initialize
 * @param {(Record<PropertyKey, any> & ThisType<any>)[]} members
 * @returns {any}
 */
function streamClass(name, Parent, initialize, ...members) {
  /** @this {unknown} @param {unknown[]} args @returns {unknown} */
  function Class(...args) {
    if (!(this instanceof Class)) return Reflect.construct(Class, args);
    initialize(this, ...args);
    return this;
  }
  Object.setPrototypeOf(Class.prototype, Parent.prototype);
  for (const group of members) Object.defineProperties(Class.prototype, Object.getOwnPropertyDescriptors(group));
  return Object.setPrototypeOf(Object.defineProperty(Class, "name", { value: name }), Parent);
}

const Stream = streamClass("Stream", EventEmitter, (stream, options) => EventEmitter.call(stream, options), {
  /** @param {any} destination */
  pipe(destination) {
    this.on("data", (/** @type {unknown} */ chunk) => destination.write(chunk));
    this.on("end", () => destination._isStdio || destination.end());
    destination.emit("pipe", this);
    return destination;
  },
});

/** @type {Record<PropertyKey, any> & ThisType<any>} */
const lifeMembers = {
  /** @param {unknown} error @param {unknown} callback */
  destroy(error, callback) {
    if (!lifeOf(this).destroyed) this._writableState?.abandonSoon();
    lifeOf(this).destroy(error, callback);
    return this;
  },
  _destroy: (/** @type {unknown} */ error, /** @type {Function} */ callback) => callback(error),
  get destroyed() {
    return lifeOf(this)?.destroyed ?? false;
  },
  set destroyed(value) {
    if (lifeOf(this)) lifeOf(this).destroyed = value;
  },
  get closed() {
    return lifeOf(this)?.closed ?? false;
  },
  get errored() {
    return lifeOf(this)?.errored ?? null;
  },
  /** @param {unknown} error */
  [Symbol.for("nodejs.rejection")](error) {
    this.destroy(error);
  },
  async [Symbol.asyncDispose]() {
    const abort = this.readableEnded || this.writableFinished ? null : new AbortError();
    this.destroy(abort);
    await new Promise((resolve, reject) => {
      require("./finished.js").finished(this, (/** @type {unknown} */ error) =>
        error && error !== abort ? reject(error) : resolve(null),
      );
    });
  },
};

/** @param {string} method */
const notImplemented = (method) => () => {
  throw coded("ERR_METHOD_NOT_IMPLEMENTED", `The ${method}() method is not implemented`);
};

module.exports = {
  CLOSES_ITSELF,
  Stream,
  addAbortSignal,
  guarded,
  later,
  lifeMembers,
  lifeOf,
  notImplemented,
  setUp,
  streamClass,
};
