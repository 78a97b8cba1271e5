// `setTimeout` and `setInterval` in a page (B6). The event loop applies the nesting clamp.

const run = require("../run.js");
const { define } = require("../globals.js");
const { attempt, cancel, createTable, task, toDelay } = require("../scheduling.js");

const { apply } = Reflect;
// oxlint-disable-next-line no-eval -- a string handler is a script, here inside the simulator
const evaluate = globalThis.eval;

/** The ticket of each live timer, by id. @type {import("../scheduling.js").Table<number>} */
const tickets = createTable();
let lastId = 0;

/** @param {"setTimeout" | "setInterval"} api @param {any} handler @param {unknown} timeout @param {unknown[]} args */
function start(api, handler, timeout, args) {
  const site = run.cursor[0];
  const wrapped = toDelay(timeout) | 0;
  const options = { delay: wrapped < 0 ? 0 : wrapped, handler, site };
  const id = ++lastId;
  const call = () => (typeof handler === "function" ? apply(handler, globalThis, args) : evaluate(`${handler}`));
  const fire = () => {
    attempt(call);
    if (api === "setInterval" && tickets.has(id)) tickets.set(id, task(api, "repeat", fire, options));
    else tickets.delete(id);
  };
  tickets.set(id, task(api, "timer", fire, options));
  return id;
}

/** @param {any} id */
function clear(id) {
  if (run.isUnknown(id)) return;
  const ticket = tickets.get(id | 0);
  if (ticket !== undefined) cancel(ticket);
  tickets.delete(id | 0);
}

/** @type {Record<string, (handler: unknown, timeout: unknown, ...args: unknown[]) => unknown>} */
const timers = {
  setTimeout: (handler, timeout = 0, ...args) => start("setTimeout", handler, timeout, args),
  setInterval: (handler, timeout = 0, ...args) => start("setInterval", handler, timeout, args),
  clearTimeout: (id) => clear(id),
  clearInterval: (id) => clear(id),
};
for (const name in timers) define(name, timers[name]);
