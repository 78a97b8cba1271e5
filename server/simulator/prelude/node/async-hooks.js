// `node:async_hooks`. A context follows each callback from where it is registered to where it runs.

const host = require("../host.js");
const run = require("../language/run.js");
const { unmodelled } = require("./members.js");
const { unknown, unknownData } = require("../unknown/index.js");

/** @typedef {Map<AsyncLocalStorage, unknown>} Context */

/** @type {Context} */
const EMPTY = new Map();
/** For a job that has no ticket, because the trace is full. @type {Context} */
const LOST = new Map();
let current = EMPTY;
/** @type {Map<number, Context>} */
const contexts = new Map();

/** @param {number} ticket */
function restore(ticket) {
  current = ticket === 0 ? LOST : (contexts.get(ticket) ?? EMPTY);
  contexts.delete(ticket);
}

// Wrapping the host here keeps the cost out of every run that has no use for contexts.
for (const name of ["register", "tick", "schedule", "identify", "hideJob"]) {
  const original = Reflect.get(host, name);
  Reflect.set(host, name, (/** @type {any[]} */ ...args) => {
    const ticket = original(...args);
    if (ticket === undefined) restore(args[0]);
    else if (current !== EMPTY) contexts.set(ticket, current);
    return ticket;
  });
}
run.beforeCallback = restore;

/** @param {Context} context @param {Function} callback @param {unknown} receiver @param {unknown[]} args */
function within(context, callback, receiver, args) {
  const outer = current;
  current = context;
  try {
    return Reflect.apply(callback, receiver, args);
  } finally {
    current = outer;
  }
}

/** @param {Context} context @param {Function} callback @param {unknown} [receiver] */
const bound = (context, callback, receiver) =>
  /** @this {unknown} @param {unknown[]} args */ function (...args) {
    return within(context, callback, receiver ?? this, args);
  };

class AsyncLocalStorage {
  #fallback;

  /** @param {{ defaultValue?: unknown, name?: string }} [options] */
  constructor(options) {
    this.#fallback = options?.defaultValue;
    this.name = options?.name ?? "";
  }

  /** @param {Function} callback */
  static bind(callback) {
    return bound(current, callback);
  }

  static snapshot() {
    return bound(current, (/** @type {Function} */ callback, /** @type {unknown[]} */ ...args) => callback(...args));
  }

  /** @param {unknown} store @param {Function} callback @param {unknown[]} args */
  run(store, callback, ...args) {
    return within(new Map(current).set(this, store), callback, null, args);
  }

  /** @param {Function} callback @param {unknown[]} args */
  exit(callback, ...args) {
    return this.run(undefined, callback, ...args);
  }

  /** @param {unknown} store */
  enterWith(store) {
    current = new Map(current).set(this, store);
  }

  /** @param {unknown} store */
  withScope(store) {
    const outer = this.getStore();
    this.enterWith(store);
    const dispose = () => this.enterWith(outer);
    return { dispose, [Symbol.dispose]: dispose };
  }

  disable() {
    current.delete(this);
  }

  getStore() {
    if (current.has(this)) return current.get(this);
    // A function that runs on its own has a caller whom we do not see.
    return current === LOST || run.settings.hasEntry ? unknown("getStore()") : this.#fallback;
  }
}

class AsyncResource {
  #context = current;

  /** @param {Function} callback @param {string} [_type] @param {unknown} [receiver] */
  static bind(callback, _type, receiver) {
    return bound(current, callback, receiver);
  }

  /** @param {Function} callback @param {unknown} [receiver] */
  bind(callback, receiver) {
    return bound(this.#context, callback, receiver);
  }

  /** @param {Function} callback @param {unknown} receiver @param {unknown[]} args */
  runInAsyncScope(callback, receiver, ...args) {
    return within(this.#context, callback, receiver, args);
  }

  emitDestroy() {
    return this;
  }

  asyncId() {
    return unknownData("asyncId()");
  }

  triggerAsyncId() {
    return unknownData("triggerAsyncId()");
  }
}

module.exports = unmodelled(
  { AsyncLocalStorage, AsyncResource },
  "async_hooks",
  "asyncWrapProviders createHook executionAsyncId executionAsyncResource triggerAsyncId",
  { isData: true, exists: true },
);
