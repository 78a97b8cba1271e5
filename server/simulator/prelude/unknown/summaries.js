// The form of a summary: what some code does by itself, and how it uses each name (`syntax/rewrite/effects/`).

const [READ, INSPECT, MEMBERS, VALUE, CALL, WRITE, WRITE_DATA, RECEIVE, KEPT] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const [PRINTS, THROWS, CALLS, KEEPS_PRINTER, ANYTHING, DEFERS, FIRES] = [1, 2, 4, 8, 16, 32, 64];

/** Whether the summed-up code makes a call by itself. @param {import("./functions.js").Summary} summary */
const callsAtOnce = ([flags]) => (flags & (CALLS | PRINTS)) !== 0 && !(flags & DEFERS);

module.exports = {
  usages: { READ, INSPECT, MEMBERS, VALUE, CALL, WRITE, WRITE_DATA, RECEIVE, KEPT },
  flags: { PRINTS, THROWS, CALLS, KEEPS_PRINTER, ANYTHING, DEFERS, FIRES },
  callsAtOnce,
};
