// `scheduler.postTask`, `scheduler.yield` and TaskController (B15).

const host = require("../host.js");
const run = require("../language/run.js");
const { NativePromise } = require("../language/promises.js");
const { cancel, task, toDelay } = require("../language/scheduling.js");
const { AbortController, AbortSignal, whenAborted } = require("../common/abort.js");
const { defineHandlers, emit, eventClass } = require("../common/event-target.js");
const contexts = require("./task-context.js");

/** @typedef {import("./task-context.js").Context} Context */
/** @typedef {import("../host.js").Source} Source */

const DEFAULT = "user-visible";
/** @type {Record<string, Record<string, Source>>} */
const SOURCES = {
  "scheduler.postTask": { "user-blocking": "userBlocking", "user-visible": "userVisible", background: "background" },
  "scheduler.yield": {
    "user-blocking": "userBlockingYield",
    "user-visible": "userVisibleYield",
    background: "backgroundYield",
  },
};
const TaskPriorityChangeEvent = eventClass("TaskPriorityChangeEvent", { previousPriority: DEFAULT });

/**
 * @typedef {object} Priority
 * @property {string} priority
 * @property {Map<number, string>} followers The API of each waiting task that follows it.
 * @property {object[]} dependents The signals that `TaskSignal.any` made follow it.
 * @property {boolean} [isChanging]
 */
/** For each task signal. @type {WeakMap<object, Priority>} */
const priorities = new WeakMap();

/** @param {any} priority @returns {string} */
function toPriority(priority) {
  if (run.isUnknown(priority)) {
    require("../unknown/index.js").doubt("value", priority);
    return DEFAULT;
  }
  if (Object.hasOwn(SOURCES["scheduler.yield"], priority)) return priority;
  throw new TypeError(`The provided value '${priority}' is not a valid enum value of type TaskPriority.`);
}

/**
 * @param {string} api
 * @param {Context} context
 * @param {number} delay
 * @param {Function | undefined} handler
 * @param {PromiseWithResolvers<unknown>} result
 */
function post(api, context, delay, handler, { resolve, reject }) {
  const { priority, signal } = context;
  const followed = priority ? undefined : priorities.get(signal);
  const options = { handler, site: run.cursor[0] };
  let ticket = 0;
  let isWaiting = true;
  /** @param {unknown} reason */
  const abort = (reason) => {
    if (isWaiting) cancel(ticket);
    followed?.followers.delete(ticket);
    reject(reason);
  };
  const watch = signal ? whenAborted(signal, abort) : undefined;
  if (watch?.isAborted) return reject(watch.reason);

  const perform = () => {
    isWaiting = false;
    followed?.followers.delete(ticket);
    let settle = resolve;
    let outcome;
    contexts.enter(context);
    try {
      outcome = handler?.();
    } catch (error) {
      settle = reject;
      outcome = error;
    }
    // Chromium settles the promise only after the callback's own microtasks.
    if (handler) host.checkpoint();
    watch?.forget();
    settle(outcome);
  };
  const enqueue = () => {
    ticket = task(api, SOURCES[api][priority ?? followed?.priority ?? DEFAULT], perform, options);
    followed?.followers.set(ticket, api);
  };
  if (delay > 0) ticket = task(api, "unclampedTimer", enqueue, { delay, site: options.site });
  else enqueue();
}

/** @param {(result: PromiseWithResolvers<unknown>) => void} start */
function promised(start) {
  const result = NativePromise.withResolvers();
  try {
    start(result);
  } catch (error) {
    result.reject(error);
  }
  return result.promise;
}

const scheduler = {
  /** @param {Function} callback @param {any} [options] */
  postTask: (callback, options) =>
    promised((result) => {
      if (typeof callback !== "function")
        throw new TypeError("The callback provided as parameter 1 is not a function.");
      const { priority, signal, delay = 0 } = options ?? {};
      const context = { priority: priority === undefined ? undefined : toPriority(priority), signal };
      post("scheduler.postTask", context, toDelay(delay), callback, result);
    }),
  yield: () => promised((result) => post("scheduler.yield", contexts.current() ?? {}, 0, undefined, result)),
};

/** @param {object} signal @param {string} priority */
function makeTaskSignal(signal, priority) {
  priorities.set(Object.setPrototypeOf(signal, TaskSignal.prototype), {
    priority,
    followers: new Map(),
    dependents: [],
  });
}

/** @param {object} signal @param {string} priority */
function changePriority(signal, priority) {
  const state = /** @type {Priority} */ (priorities.get(signal));
  if (state.isChanging) throw new DOMException("A priority change is in progress.", "NotAllowedError");
  const previousPriority = state.priority;
  if (priority === previousPriority) return;
  Object.assign(state, { priority, isChanging: true });
  for (const [ticket, api] of state.followers) host.move(ticket, SOURCES[api][priority]);
  emit(signal, new TaskPriorityChangeEvent("prioritychange", { previousPriority }));
  for (const dependent of state.dependents) changePriority(dependent, priority);
  state.isChanging = false;
}

class TaskSignal extends AbortSignal {
  get priority() {
    return priorities.get(this)?.priority;
  }

  /** @param {Iterable<any>} signals @param {{ priority?: any }} [init] A priority, or a signal to take it from. */
  static any(signals, init) {
    const signal = super.any(signals);
    const source = priorities.get(init?.priority);
    makeTaskSignal(signal, source?.priority ?? toPriority(init?.priority ?? DEFAULT));
    source?.dependents.push(signal);
    return signal;
  }
}
defineHandlers(TaskSignal.prototype, ["prioritychange"]);

class TaskController extends AbortController {
  /** @param {{ priority?: unknown }} [init] */
  constructor(init) {
    super();
    makeTaskSignal(this.signal, toPriority(init?.priority ?? DEFAULT));
  }

  /** @param {unknown} priority */
  setPriority(priority) {
    changePriority(this.signal, toPriority(priority));
  }
}

module.exports = { TaskController, TaskSignal, scheduler };
