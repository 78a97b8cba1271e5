// `setTimeout` and `setInterval` in a page (B6). The event loop applies the nesting clamp.

const run = require("../language/run.js");
const { define } = require("../language/globals.js");
const { attempt, cancel, createTable, isUnknownId, task, toDelay } = require("../language/scheduling.js");

const { apply } = Reflect;
// oxlint-disable-next-line no-eval -- a string handler is a script, here inside the simulator
const evaluate = globalThis.eval;

/** @typedef {{ api: string, id: number, handler: any, args: unknown[], delay: number, site: number }} Timer */

/** The ticket of each live timer, by id; 0 for the others. @type {number[]} */
const tickets = createTable();
tickets[0] = 0;
/** The timeouts that other functions can cancel, each with the variable that holds its id. @type {Record<number, string>} */
const shared = createTable();
/** @type {Record<number, boolean>} */
const repeats = createTable();

run.shareTimer = (id, name) => {
  if (tickets[id]) shared[id] = name;
  return !repeats[id];
};

/** @param {Timer} timer @param {"timer" | "repeat"} source */
function arm(timer, source) {
  tickets[timer.id] = task(timer.api, source, () => fire(timer), timer);
}

/** @param {Timer} timer */
function fire(timer) {
  const { api, id, handler, args } = timer;
  if (api === "setTimeout" && shared[id] && run.unknowns.departs("cancelled", shared[id], timer.site))
    return void (tickets[id] = 0);
  attempt(() => (typeof handler === "function" ? apply(handler, globalThis, args) : evaluate(`${handler}`)));
  if (api === "setInterval" && tickets[id] !== 0) arm(timer, "repeat");
  else tickets[id] = 0;
}

/** @param {"setTimeout" | "setInterval"} api @param {unknown} handler @param {unknown} timeout @param {unknown[]} args */
function start(api, handler, timeout, args) {
  const site = run.cursor[0];
  const wrapped = toDelay(timeout, api === "setInterval") | 0;
  const id = tickets.length;
  if (api === "setInterval") repeats[id] = true;
  arm({ api, id, handler, args, delay: wrapped < 0 ? 0 : wrapped, site }, "timer");
  return id;
}

/** @param {any} id */
function clear(id) {
  if (isUnknownId(id) || !tickets[id | 0]) return;
  cancel(tickets[id | 0]);
  tickets[id | 0] = 0;
}

/** @type {Record<string, (handler: unknown, timeout: unknown, ...args: unknown[]) => unknown>} */
const timers = {
  setTimeout: (handler, timeout = 0, ...args) => start("setTimeout", handler, timeout, args),
  setInterval: (handler, timeout = 0, ...args) => start("setInterval", handler, timeout, args),
  clearTimeout: (id) => clear(id),
  clearInterval: (id) => clear(id),
};
for (const name in timers) define(name, timers[name]);
