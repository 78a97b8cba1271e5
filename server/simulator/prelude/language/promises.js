// Names the engine's promise jobs, without adding or removing one that the program could notice.

const host = require("../host.js");
const run = require("./run.js");
const { register } = require("./scheduling.js");

const { apply, set } = Reflect;
const NativePromise = Promise;
const { resolve } = Promise;
const { then, finally: nativeFinally } = Promise.prototype;

const { isError } = Error;
const { getPrototypeOf } = Reflect;
const [TYPE_ERROR, REFERENCE_ERROR] = [TypeError.prototype, ReferenceError.prototype];

/** The program is about to see `error`. @param {unknown} error */
function caught(error) {
  const kind = isError(error) && getPrototypeOf(error);
  if (kind !== TYPE_ERROR && kind !== REFERENCE_ERROR) return;
  try {
    require("./messages.js").reword(/** @type {Error} */ (error));
  } catch {
    // The stack may be full, or the program may have replaced the built-ins.
  }
}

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
      if (NativePromise.prototype.then === methods.then && !run.settings.standalone)
        set(NativePromise.prototype, "then", then);
      return apply(then, this, [onFulfilled, onRejected]);
    }
    return apply(then, this, [
      (/** @type {unknown} */ value) => {
        purposeOfNext = "";
        host.identify(ticket, typeof onFulfilled !== "function");
        return typeof onFulfilled === "function" ? onFulfilled(value) : value;
      },
      (/** @type {unknown} */ reason) => {
        purposeOfNext = "";
        host.identify(ticket, typeof onRejected !== "function");
        caught(reason);
        if (typeof onRejected === "function") return onRejected(reason);
        throw reason;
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
      if (run.isUnknown(items)) return require("../unknown/value.js").asPromise(items);
      return callFor(api, native, this, [items]);
    },
  }[name];
}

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
  if (ticket === 0) return value;
  const promise = apply(resolve, NativePromise, [
    run.isUnknown(value) ? require("../unknown/value.js").asAwaited(value) : value,
  ]);
  const announce = () => host.hideJob(ticket);
  apply(then, promise, [announce, announce]);
  return promise;
}

/**
 * `then` for the prelude's own steps: the program can neither see nor replace it.
 * @param {unknown} promise
 * @param {(value: any) => void} onFulfilled
 * @param {(reason: unknown) => void} onRejected
 */
function follow(promise, onFulfilled, onRejected) {
  apply(then, promise, [onFulfilled, onRejected]);
}

Array.fromAsync = /** @type {any} */ ({
  /** @this {unknown} @param {unknown} items @param {any[]} rest */
  fromAsync(items, ...rest) {
    return require("./async-iteration.js").fromAsync(this, items, rest[0], rest[1]);
  },
}).fromAsync;

module.exports = { NativePromise, awaited, caught, follow };
