// `requestIdleCallback` (B12).

const host = require("../host.js");
const run = require("../language/run.js");
const { cancel, isUnknownId, task, toDelay } = require("../language/scheduling.js");

const API = "requestIdleCallback";
const LONGEST_PERIOD = 50;

/** The idle task of each request, and its timeout if it has one. @type {Map<number, number[]>} */
const requests = new Map();
let lastId = 0;

/** @param {boolean} didTimeout */
function deadline(didTimeout) {
  const end = host.peekClock() + LONGEST_PERIOD;
  return { didTimeout, timeRemaining: () => (didTimeout ? 0 : Math.max(0, end - host.readClock(run.cursor[0]))) };
}

/** @param {Function} handler @param {{ timeout?: unknown }} [options] */
function requestIdleCallback(handler, options) {
  if (typeof handler !== "function") throw new TypeError("The callback provided as parameter 1 is not a function.");
  const id = ++lastId;
  const delay = toDelay(options?.timeout ?? 0) >>> 0;
  /** @param {0 | 1} winner */
  const call = (winner) => () => {
    const loser = requests.get(id)?.[1 - winner];
    if (loser !== undefined) cancel(loser);
    requests.delete(id);
    require("./task-context.js").enter({ priority: "background" });
    handler(deadline(winner === 1));
  };
  const tickets = [task(API, "idle", call(0), { handler })];
  if (delay > 0) tickets.push(task(API, "unclampedTimer", call(1), { delay }));
  requests.set(id, tickets);
  return id;
}

/** @param {number} id */
function cancelIdleCallback(id) {
  if (isUnknownId(id, [API])) return;
  for (const ticket of requests.get(id) ?? []) cancel(ticket);
  requests.delete(id);
}

module.exports = { cancelIdleCallback, requestIdleCallback };
