// Node's timers and immediates (N5, N9, N13).

const host = require("../host.js");
const run = require("../language/run.js");
const { cancel, isUnknownId, task, toDelay } = require("../language/scheduling.js");
const { lifecycle } = require("./process.js");

const { apply } = Reflect;
const { trunc } = Math;
const LONGEST_DELAY = 2 ** 31 - 1;

/** Timers that the program has turned into numbers. @type {Record<string, Timeout>} */
const timersById = /** @type {any} */ ({ __proto__: null });
let lastId = 1;

/** Node gives each warning but that of an overflow only once. */
const warned = new Set();

/** @param {number} delay */
function warnOfDelay(delay) {
  const kind = delay > 0 ? "Overflow" : delay < 0 ? "Negative" : "NaN";
  if (kind !== "Overflow" && require("./versions.js").isBefore(24)) return;
  if (!warned.has(kind)) lifecycle.events?.emitWarning(`${delay} is not a valid delay.`, `Timeout${kind}Warning`);
  if (kind !== "Overflow") warned.add(kind);
}

class Handle {
  #isReferenced = true;
  #ticket = 0;
  /** Programs read this private field of Node's to see whether a timer is done. */
  _destroyed = false;

  /**
   * @param {string} api
   * @param {import("../host.js").Source} source
   * @param {() => void} callback
   * @param {object} options
   */
  _arm(api, source, callback, options) {
    this._disarm();
    this._destroyed = false;
    this.#ticket = task(api, source, callback, options);
    if (!this.#isReferenced) this.unref();
  }

  _disarm() {
    if (this.#ticket !== 0) cancel(this.#ticket);
    this.#ticket = 0;
  }

  _begin() {
    this.#ticket = 0;
  }

  _isArmed() {
    return this.#ticket !== 0;
  }

  // Node keeps these under symbols, so any object will do as the receiver.
  ref() {
    if (#ticket in Object(this)) host.setReferenced(this.#ticket, (this.#isReferenced = true));
    return this;
  }

  unref() {
    if (#ticket in Object(this)) host.setReferenced(this.#ticket, (this.#isReferenced = false));
    return this;
  }

  hasRef() {
    return #ticket in Object(this) ? this.#isReferenced : undefined;
  }
}

class Timeout extends Handle {
  #id = ++lastId;
  /** Absent once cleared. @type {((source: "timer" | "repeat") => void) | undefined} */
  #start;

  /**
   * @param {string} api
   * @param {Function} handler
   * @param {unknown} timeout
   * @param {unknown[]} args
   * @param {boolean} repeats
   */
  constructor(api, handler, timeout, args, repeats) {
    super();
    const site = run.cursor[0];
    const wanted = toDelay(timeout, repeats);
    if (timeout !== undefined && !(wanted >= 0 && wanted <= LONGEST_DELAY)) warnOfDelay(wanted);
    this._idleTimeout = wanted >= 1 && wanted <= LONGEST_DELAY ? wanted : 1;
    this._repeat = repeats ? this._idleTimeout : null;
    this._onTimeout = handler;
    const options = { delay: trunc(this._idleTimeout), handler, site };
    const fire = () => {
      this._begin();
      try {
        apply(handler, this, args);
      } finally {
        if (repeats) this.#start?.("repeat");
        this._destroyed = !this._isArmed();
      }
    };
    this.#start = (source) => this._arm(api, source, fire, options);
    this.#start("timer");
  }

  refresh() {
    if (#start in Object(this)) this.#start?.("timer");
    return this;
  }

  close() {
    if (!(#start in Object(this))) return this;
    if (!this._destroyed) this._idleTimeout = -1;
    this.#start = undefined;
    this._destroyed = true;
    this._disarm();
    return this;
  }

  [Symbol.dispose]() {
    this.close();
  }

  [Symbol.toPrimitive]() {
    timersById[this.#id] = this;
    return this.#id;
  }
}

class Immediate extends Handle {
  /** @param {string} api @param {Function} handler @param {unknown[]} args */
  constructor(api, handler, args) {
    super();
    const fire = () => {
      this._begin();
      this._destroyed = true;
      apply(handler, this, args);
    };
    this._arm(api, "immediate", fire, { handler });
  }

  hasRef() {
    return !this._destroyed && super.hasRef() === true;
  }

  [Symbol.dispose]() {
    this._destroyed = true;
    this._disarm();
  }
}

/** @param {unknown} callback */
function checked(callback) {
  if (typeof callback !== "function") throw require("./errors.js").notAFunction("callback", callback);
  return callback;
}

/** @param {unknown} timer */
function clearTimer(timer) {
  if (isUnknownId(timer)) return;
  if (timer instanceof Timeout) timer.close();
  else if (typeof timer === "number" || typeof timer === "string") timersById[timer]?.close();
}

/** @type {Record<string, (...args: any[]) => unknown>} */
const globals = {
  setTimeout: (callback, delay, ...args) => new Timeout("setTimeout", checked(callback), delay, args, false),
  setInterval: (callback, delay, ...args) => new Timeout("setInterval", checked(callback), delay, args, true),
  setImmediate: (callback, ...args) => new Immediate("setImmediate", checked(callback), args),
  clearTimeout: (timer) => clearTimer(timer),
  clearInterval: (timer) => clearTimer(timer),
  clearImmediate(immediate) {
    if (!isUnknownId(immediate, ["setImmediate"]) && immediate instanceof Immediate) immediate[Symbol.dispose]();
  },
};
for (const name of /** @type {const} */ (["setTimeout", "setImmediate"])) {
  const get = () => require("./timers-promises.js")[name];
  Object.defineProperty(globals[name], Symbol.for("nodejs.util.promisify.custom"), { get });
}

module.exports = { Immediate, Timeout, globals };
