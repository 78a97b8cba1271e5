// The form of a summary: what some code does by itself, and how it uses each name (`syntax/rewrite/effects/`).

const [READ, INSPECT, MEMBERS, VALUE, CALL, WRITE, WRITE_DATA, RECEIVE, KEPT] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const [PRINTS, THROWS, CALLS, KEEPS_PRINTER, ANYTHING, DEFERS, FIRES] = [1, 2, 4, 8, 16, 32, 64];

/** Whether the summed-up code makes a call by itself. @param {import("./functions.js").Summary} summary */
const callsAtOnce = ([flags]) => (flags & (CALLS | PRINTS)) !== 0 && !(flags & DEFERS);

const { parse } = JSON;

/**
 * Reads what `effects/encoding.rs` writes.
 * @param {string} text
 * @param {(which: number, value?: unknown) => unknown} access Reads or assigns one of the names.
 * @returns {import("./functions.js").Summary}
 */
function expand(text, access) {
  const summary = parse(text);
  for (let at = 3; at < summary.length; at++) {
    const use = summary[at];
    const read = use[2];
    const write = use[3];
    use[2] = () => access(read);
    if (typeof write === "number" && write < 0) use[3] = (/** @type {unknown} */ value) => access(-write, value);
  }
  return summary;
}

module.exports = {
  usages: { READ, INSPECT, MEMBERS, VALUE, CALL, WRITE, WRITE_DATA, RECEIVE, KEPT },
  flags: { PRINTS, THROWS, CALLS, KEEPS_PRINTER, ANYTHING, DEFERS, FIRES },
  callsAtOnce,
  expand,
};
