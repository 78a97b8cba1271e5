// What `scheduler.yield()` inherits. A posted task passes it to the promise jobs that it registers,
// whenever those run, and to nothing else.

const host = require("../host.js");
const run = require("../language/run.js");

/** @typedef {{ priority?: string, signal?: any }} Context */

/** @type {Map<number, Context>} */
const ofJob = new Map();
/** @type {Context | undefined} */
let context;
let turn = 0;

const current = () => (turn === run.turns ? context : undefined);

/** @param {Context | undefined} next */
function enter(next) {
  context = next;
  turn = run.turns;
}

/** @param {number} ticket */
function resume(ticket) {
  enter(ofJob.get(ticket));
  ofJob.delete(ticket);
}

// Every job is registered and named through the host. Watching it there costs other programs nothing.
const { register, identify, hideJob } = host;
Object.assign(
  host,
  /** @satisfies {Partial<typeof host>} */ ({
    register(api, queue, site, first, second) {
      const ticket = register(api, queue, site, first, second);
      const inherited = current();
      if (inherited && queue === "microtask") ofJob.set(ticket, inherited);
      return ticket;
    },
    identify(ticket, passesThrough) {
      resume(ticket);
      identify(ticket, passesThrough);
    },
    hideJob(ticket) {
      resume(ticket);
      hideJob(ticket);
    },
  }),
);

module.exports = { current, enter };
