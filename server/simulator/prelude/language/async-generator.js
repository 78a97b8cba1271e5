// Drives the plain generator that an async generator's body is lowered to, with the ticks that V8 takes.
// Each `await` in this file is one that the specification makes.

const run = require("./run.js");
const { NativePromise, awaited } = require("./promises.js");
const { asObject, getAsyncIterator, getMethod } = require("./iterators.js");

const { apply } = Reflect;

/** @typedef {import("./iterators.js").Mode} Mode */
/**
 * @typedef {object} State
 * @property {Generator | null} body Null once it has finished.
 * @property {{ mode: Mode, value: unknown, resolve: Function, reject: Function }[]} requests
 * @property {boolean} [isStarted]
 * @property {boolean} [isRunning]
 * @property {import("./iterators.js").IteratorRecord | null} [delegate] The operand of a `yield*` in progress.
 */

/** What the body yields in place of `await value` or `yield* value`. */
class Signal {
  #isDelegation;
  /** @param {boolean} isDelegation @param {any} value */
  constructor(isDelegation, value) {
    this.#isDelegation = isDelegation;
    this.value = value;
  }

  /** Unlike `instanceof`, this cannot be seen by a Proxy. @param {any} value */
  static kindOf(value) {
    if (Object(value) !== value || !(#isDelegation in value)) return "yield";
    return value.#isDelegation ? "delegate" : "await";
  }
}

/** @param {unknown} value */
const step = (value) => awaited("async generator", 0, value);

/**
 * Answers requests in order. It is one function, because calling a second async one would add ticks.
 * @param {State} state
 */
async function serve(state) {
  state.isRunning = true;
  for (; state.requests.length > 0; state.requests.shift()) {
    const request = state.requests[0];
    let { mode } = request;
    /** @type {any} */
    let value = request.value;
    let done = true;
    try {
      if (!state.isStarted && mode !== "next") state.body = null;
      state.isStarted = true;
      if (!state.body) {
        if (mode === "throw") throw value;
        value = mode === "return" ? await step(value) : undefined;
      } else if (mode === "return") {
        try {
          value = await step(value);
        } catch (error) {
          mode = "throw";
          value = error;
        }
      }
      while (state.body) {
        if (state.delegate) {
          try {
            const { iterator, next } = state.delegate;
            const method = mode === "next" ? next : getMethod(iterator, mode);
            if (method || mode === "next") {
              const result = asObject(await step(apply(method ?? next, iterator, [value])));
              done = !!result.done;
              value = result.value;
              if (!done) break;
              if (mode === "throw") mode = "next";
            } else if (mode === "return") {
              value = await step(value);
            } else {
              const close = getMethod(iterator, "return");
              if (close) asObject(await step(apply(close, iterator, [])));
              throw new TypeError("The iterator does not provide a 'throw' method");
            }
          } catch (error) {
            mode = "throw";
            value = error;
          }
          state.delegate = null;
        }

        const result = state.body[mode](value);
        done = !!result.done;
        value = result.value;
        mode = "next";
        const kind = Signal.kindOf(value);
        if (done) {
          state.body = null;
        } else if (kind === "delegate") {
          state.delegate = value.value;
          value = undefined;
        } else {
          try {
            value = await (kind === "yield" ? step(value) : value.value);
            if (kind === "yield") break;
          } catch (error) {
            mode = "throw";
            value = error;
          }
        }
      }
      request.resolve({ value, done });
    } catch (error) {
      state.body = null;
      request.reject(error);
    }
  }
  state.isRunning = false;
}

const prototype = Object.getPrototypeOf(async function* () {}).prototype;
const nativeNext = prototype.next;
/** @type {WeakMap<object, State>} */
const states = new WeakMap();
/** The body that a native shell has just handed over. @type {Generator | null} */
let adopted = null;

for (const mode of /** @type {Mode[]} */ (["next", "return", "throw"])) {
  const native = prototype[mode];
  prototype[mode] = {
    /** @this {object} @param {unknown} value */
    [mode](value) {
      if (!states.has(this)) {
        adopted = null;
        const answer = apply(nativeNext, this, mode === "next" ? [value] : []);
        // Not lowered: it was made by `eval`, or it is no async generator.
        if (!adopted) return mode === "next" ? answer : apply(native, this, [value]);
        states.set(this, { body: adopted, requests: [] });
      }
      const state = /** @type {State} */ (states.get(this));
      return new NativePromise((resolve, reject) => {
        state.requests.push({ mode, value, resolve, reject });
        if (!state.isRunning) void serve(state);
      });
    },
  }[mode];
}

module.exports = {
  /** @param {{ body: Function }} holder @param {unknown} receiver @param {IArguments} args */
  adopt(holder, receiver, args) {
    adopted = apply(holder.body, receiver, args);
  },
  /** @param {unknown} value */
  wait: (value) => new Signal(false, value),
  /** @param {unknown} iterable */
  delegate: (iterable) =>
    new Signal(true, getAsyncIterator(run.settings.isProbing ? run.unknowns.asPlainList(iterable) : iterable)),
  /** Gives the lowered body its method's `super`. @param {(key: PropertyKey) => unknown} get @param {Function} set */
  parent: (get, set) => new Proxy({}, { get: (_, key) => get(key), set: (_, key, value) => (set(key, value), true) }),
};
