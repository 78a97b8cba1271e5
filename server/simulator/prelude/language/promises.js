// Names the engine's promise jobs, without adding or removing one that the program could notice.

const host = require("../host.js");
const run = require("./run.js");
const { caught } = require("./errors.js");
const { register } = require("./scheduling.js");

const { apply, set } = Reflect;
const NativePromise = Promise;
const { resolve } = Promise;
const { then, finally: nativeFinally } = Promise.prototype;

const REJECT = host.classOf(NativePromise.withResolvers().reject);
/** Whether a handler is a promise's own `reject`. @param {unknown} handler */
const isAdopting = (handler) => host.classOf(handler) === REJECT;

/** What the next calls of `then` are made for, when a built-in makes them. */
let purpose = "";
let purposeOfNext = "";

/** @param {string} api @param {Function} method @param {unknown} receiver @param {unknown[]} args */
function callFor(api, method, receiver, args) {
  const outer = purpose;
  purpose = api;
  try {
    return apply(method, receiver, args);
  } finally {
    purpose = outer;
  }
}

/** The program's callback, which `finally` hides inside functions of its own. @type {unknown} */
let finallyHandler;

const methods = {
  /** @this {unknown} @param {any} onFulfilled @param {any} onRejected */
  // oxlint-disable-next-line unicorn/no-thenable -- it replaces the real one
  then(onFulfilled, onRejected) {
    const api = purposeOfNext || purpose || ".then";
    purposeOfNext = "";
    const ticket =
      api === ".finally"
        ? register(api, "microtask", finallyHandler)
        : register(api, "microtask", onFulfilled, onRejected);
    if (ticket === 0) {
      // The trace is full, so from here on the engine's own method does, and is much faster.
      if (NativePromise.prototype.then === methods.then && !run.settings.hasEntry)
        set(NativePromise.prototype, "then", then);
      return apply(then, this, [onFulfilled, onRejected]);
    }
    return apply(then, this, [
      (/** @type {unknown} */ value) => {
        purposeOfNext = "";
        host.identify(ticket, typeof onFulfilled !== "function");
        if (typeof onFulfilled !== "function") return value;
        return run.remarks ? run.remarks.noteReturn(0, undefined, onFulfilled(value)) : onFulfilled(value);
      },
      (/** @type {unknown} */ reason) => {
        purposeOfNext = "";
        host.identify(ticket, typeof onRejected !== "function");
        run.remarks?.noteError("rejected", reason, ticket);
        if (typeof onRejected !== "function") throw reason;
        // These two only pass the rejection on.
        if (api !== "Promise.all" && api !== "Promise.race" && !isAdopting(onRejected)) caught(reason);
        return run.remarks ? run.remarks.noteReturn(0, undefined, onRejected(reason)) : onRejected(reason);
      },
    ]);
  },
  /** @this {any} @param {unknown} onRejected */
  catch(onRejected) {
    return callFor(".catch", this.then, this, [undefined, onRejected]);
  },
  /** @this {unknown} @param {unknown} onFinally */
  finally(onFinally) {
    finallyHandler = onFinally;
    if (typeof onFinally !== "function") return callFor(".finally", nativeFinally, this, [onFinally]);
    const handler = () => {
      const result = onFinally();
      purposeOfNext = "finally result";
      return result;
    };
    return callFor(".finally", nativeFinally, this, [handler]);
  },
};
Object.assign(Promise.prototype, methods);

for (const name of /** @type {const} */ (["all", "allSettled", "any", "race"])) {
  const native = Promise[name];
  const api = `Promise.${name}`;
  Promise[name] = {
    /** @this {unknown} @param {unknown} items */
    [name](items) {
      if (run.isUnknown(items)) return run.unknowns.asPromise(run.unknowns.unknown(run.unknowns.nameOf(items)));
      return callFor(api, native, this, [items]);
    },
  }[name];
}

/** @param {number} ticket */
const announcingRejection = (ticket) => (/** @type {unknown} */ reason) => {
  host.hideJob(ticket);
  run.remarks?.noteError("rejected", reason, ticket);
};

/**
 * Returns what to `await` in place of `value`. A job of our own, just ahead of the one that resumes
 * the function, names that job. A tag after the `await` would be skipped by a rejection.
 * @param {string} api
 * @param {number} site
 * @param {unknown} value
 * @returns {any}
 */
function awaited(api, site, value) {
  run.cursor[0] = site;
  const ticket = register(api, "microtask");
  const subject = run.isUnknown(value) ? run.unknowns.asAwaited(value) : value;
  if (ticket === 0) return subject;
  const promise = apply(resolve, NativePromise, [subject]);
  const announce = () => host.hideJob(ticket);
  apply(then, promise, [announce, run.remarks ? announcingRejection(ticket) : announce]);
  return promise;
}

/**
 * `then` for the prelude's own steps: the program can neither see nor replace it.
 * @param {unknown} promise
 * @param {(value: any) => unknown} onFulfilled
 * @param {(reason: unknown) => unknown} onRejected
 * @returns {Promise<unknown>}
 */
function follow(promise, onFulfilled, onRejected) {
  return apply(then, promise, [onFulfilled, onRejected]);
}

Array.fromAsync = /** @type {any} */ ({
  /** @this {unknown} @param {unknown} items @param {any[]} rest */
  fromAsync(items, ...rest) {
    return require("./async-iteration.js").fromAsync(this, items, rest[0], rest[1]);
  },
}).fromAsync;

module.exports = { NativePromise, awaited, follow };
