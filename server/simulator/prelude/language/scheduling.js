// How an API model puts a callback on a queue.
//
// `api` is the name that hover and the timeline show. `handler` is the program's own function,
// when `callback` is only a wrapper around it.

const host = require("../host.js");
const run = require("./run.js");

/** @typedef {import("../host.js").Ticket} Ticket */

const { cursor } = run;
const uncurry = /** @param {Function} method */ (method) => Function.prototype.call.bind(method);
const sourceOf = uncurry(Function.prototype.toString);
const indexOf = uncurry(String.prototype.indexOf);
const slice = uncurry(String.prototype.slice);
const { parseInt, queueMicrotask: enqueue } = globalThis;

/** An array that inherits nothing, so the program cannot reach it. The engine is fastest if it has no gaps. */
const createTable = () => /** @type {any[]} */ (Object.setPrototypeOf([], null));

const ENTRY_TAG = ".$enter(";
/** By ticket. @type {Array<(() => void) | undefined>} */
const callbacks = createTable();
/** Console methods that were passed on, by site. */
const references = new WeakMap();
const referenceSite = WeakMap.prototype.get.bind(references);
let isRecording = true;
/** The tasks that are cancelled with each timer of unknown delay. @type {Map<Ticket, Ticket[]>} */
const companions = new Map();

/** The I/O that is under way, once somebody wants to know. @type {{ tickets: Set<Ticket>, tell: (isWaiting: boolean) => void } | undefined} */
let io;

/** @param {(isWaiting: boolean) => void} tell Called when the first I/O begins, and when the last ends. */
const watchIo = (tell) => void (io = { tickets: new Set(), tell });

/** @param {Ticket} ticket */
function noteOver(ticket) {
  if (io?.tickets.delete(ticket) && io.tickets.size === 0) io.tell(false);
}

/** @param {Ticket} ticket @param {() => void} callback */
function keep(ticket, callback) {
  while (callbacks.length < ticket) callbacks[callbacks.length] = undefined;
  callbacks[ticket] = callback;
}

/**
 * The site of a function in the open file, or 0.
 * @param {unknown} handler
 * @returns {number}
 */
function siteOf(handler) {
  if (typeof handler !== "function") return 0;
  const source = sourceOf(handler);
  const at = indexOf(source, ENTRY_TAG) + ENTRY_TAG.length;
  return at < ENTRY_TAG.length ? (referenceSite(handler) ?? 0) : parseInt(slice(source, at, at + 10));
}

/** Finding a site is slow, and of no use once the recorder is full. @param {unknown} handler */
const recordedSiteOf = (handler) => (host.isRecording() ? siteOf(handler) : 0);

/**
 * Records a callback that the caller will run by itself, with `runNow` or from a promise.
 * @param {string} api
 * @param {import("../host.js").Queue} queue
 * @param {unknown} [handler]
 * @param {unknown} [otherHandler]
 */
function register(api, queue, handler, otherHandler) {
  const ticket = isRecording ? host.register(api, queue, cursor[0], siteOf(handler), siteOf(otherHandler)) : 0;
  if (ticket === 0) isRecording = run.settings.hasEntry;
  return ticket;
}

/**
 * @param {string} api
 * @param {import("../host.js").Source} source
 * @param {() => void} callback
 * @param {{ delay?: number, handler?: unknown, site?: number }} [options] `delay` is a timer's, or the likeliest for I/O.
 */
function task(api, source, callback, { delay = source === "io" ? 1 : 0, handler = callback, site = cursor[0] } = {}) {
  if (run.delayRange) return taskWithin(run.delayRange, api, source, callback, { handler, site });
  const ticket = host.schedule(api, source, delay, site, recordedSiteOf(handler));
  keep(ticket, callback);
  if (source === "io" && io?.tickets.add(ticket).size === 1) io.tell(true);
  return ticket;
}

/**
 * A timer that fires at any moment of a range: from its start it races everything, and its end is a deadline.
 * @param {[number, number]} range
 * @param {string} api
 * @param {import("../host.js").Source} source
 * @param {() => void} callback
 * @param {{ handler: unknown, site: number }} options
 * @returns {Ticket}
 */
function taskWithin([least, most], api, source, callback, options) {
  run.delayRange = undefined;
  /** @type {Ticket[]} */
  const others = [];
  const fire = () => {
    others.forEach(cancel);
    callback();
  };
  const begin = () => {
    others.push(task(api, "io", fire, { ...options, delay: 0 }));
    if (most < Infinity) others.push(task(api, source, fire, { ...options, delay: most - least }));
  };
  const ticket = task(api, source, begin, { ...options, delay: least < 1 ? 1 : least });
  companions.set(ticket, others);
  return ticket;
}

/** @param {string} api @param {() => void} callback @param {unknown} [handler] */
function tick(api, callback, handler = callback) {
  keep(host.tick(api, cursor[0], recordedSiteOf(handler)), callback);
}

/** @param {string} api @param {() => void} callback @param {unknown} [handler] */
function microtask(api, callback, handler = callback) {
  const ticket = register(api, "microtask", handler);
  enqueue(() => {
    if (ticket !== 0) host.identify(ticket, false);
    attempt(callback);
  });
}

/** @param {Ticket} ticket */
function cancel(ticket) {
  if (ticket < callbacks.length) callbacks[ticket] = undefined;
  host.cancel(ticket, cursor[0]);
  noteOver(ticket);
  if (run.hasUnknowns) companions.get(ticket)?.forEach(cancel);
}

/**
 * Calls `callback`, and reports what it throws as uncaught. Returns whether it threw.
 * @param {() => void} callback
 */
function attempt(callback) {
  try {
    callback();
    return false;
  } catch (error) {
    run.runtime.report(error);
    return true;
  }
}

/** @param {Ticket} ticket */
function runTicket(ticket) {
  const callback = /** @type {() => void} */ (callbacks[ticket]);
  callbacks[ticket] = undefined;
  run.turns++;
  noteOver(ticket);
  run.beforeCallback?.(ticket);
  return attempt(callback);
}

/**
 * Runs one of several callbacks of a turn, then the microtasks that it leaves (B3).
 * @param {import("../host.js").Queue} queue
 * @param {Ticket} ticket From `register`.
 * @param {() => void} callback
 */
function runNow(queue, ticket, callback) {
  cursor[0] = 0;
  host.startJob(queue, ticket);
  attempt(callback);
  host.checkpoint();
}

/** A delay as a number. Call it just before the timer is set. @param {any} delay */
const toDelay = (delay, repeats = false) => (run.isUnknown(delay) ? run.unknowns.toDelay(delay, repeats) : +delay);

/**
 * Whether an id to cancel is unknown. That costs certainty if it could stand for a callback that is waiting.
 * @param {unknown} id
 * @param {string[]} apis
 */
function isUnknownId(id, apis = ["setTimeout", "setInterval"]) {
  if (run.isUnknown(id) && host.isAnyWaiting(apis)) run.unknowns.doubt("value", id);
  return run.isUnknown(id);
}

module.exports = {
  attempt,
  cancel,
  createTable,
  enqueue,
  isUnknownId,
  microtask,
  references,
  register,
  runNow,
  runTicket,
  siteOf,
  sourceOf,
  task,
  tick,
  toDelay,
  watchIo,
};
