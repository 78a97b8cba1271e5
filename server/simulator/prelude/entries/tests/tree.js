// Suites and tests as Vitest, Jest and Mocha collect them.

const run = require("../../language/run.js");
const { lazily } = require("../../node/members.js");

/** @typedef {import("./callbacks.js").Callback} Callback */
/** @typedef {"beforeAll" | "afterAll" | "beforeEach" | "afterEach"} HookKind */
/**
 * @typedef {object} Node A suite or a test.
 * @property {unknown} name
 * @property {Record<string, any>} options Its modifiers too, such as `skip`.
 * @property {Callback} [callback]
 * @property {Node} [parent]
 * @property {boolean} isSuite
 * @property {Node[]} children
 * @property {Record<HookKind, Callback[]>} hooks
 */

/** @type {HookKind[]} */
const HOOK_KINDS = ["beforeAll", "afterAll", "beforeEach", "afterEach"];

/** @param {Node | undefined} parent @param {Partial<Node>} details @returns {Node} */
function addNode(parent, details) {
  const hooks = { beforeAll: [], afterAll: [], beforeEach: [], afterEach: [] };
  const node = { name: "", options: {}, parent, isSuite: false, children: [], hooks, ...details };
  parent?.children.push(node);
  return node;
}

/** The suites around a node, from the outermost. @param {Node} node @returns {Node[]} */
const suitesAround = ({ parent }) => (parent ? [...suitesAround(parent), parent] : []);

/** @param {Node} node @returns {Node[]} */
const testsIn = (node) => (node.isSuite ? node.children.flatMap(testsIn) : [node]);

/** The rows of an `each`, given as a list or as a tagged template. @param {any} table @param {unknown[]} cells @returns {unknown[]} */
function rowsOf(table, cells) {
  if (run.isUnknown(table)) {
    run.unknowns.doubt("loop", table);
    return [table[0]];
  }
  if (!table.raw || cells.length === 0) return [...table];
  const headings = /** @type {string} */ (table[0]).split("|").map((heading) => heading.trim());
  return Array.from({ length: Math.floor(cells.length / headings.length) }, (_, row) =>
    Object.fromEntries(headings.map((heading, column) => [heading, cells[row * headings.length + column]])),
  );
}

/**
 * A function such as `test`, with modifiers that can be chained, and `each`.
 * @param {(flags: Record<string, boolean>, args: any[], row?: unknown[]) => unknown} add
 * @param {string[]} modifiers
 * @param {(declarer: any, flags: Record<string, boolean>) => void} [extend]
 * @param {Record<string, boolean>} [flags]
 * @returns {any}
 */
function chainable(add, modifiers, extend, flags = {}) {
  const declarer = (/** @type {unknown[]} */ ...args) => add(flags, args);
  declarer.each = (/** @type {unknown} */ table, /** @type {unknown[]} */ ...cells) => {
    const rows = rowsOf(table, cells);
    const isSpread = rows.every((row) => !run.isUnknown(row) && Array.isArray(row));
    return (/** @type {unknown[]} */ ...args) =>
      rows.forEach((row) => add(flags, args, isSpread ? /** @type {unknown[]} */ (row) : [row]));
  };
  for (const name of modifiers)
    lazily(declarer, { [name]: () => chainable(add, modifiers, extend, { ...flags, [name]: true }) });
  extend?.(declarer, flags);
  return declarer;
}

module.exports = { HOOK_KINDS, addNode, chainable, rowsOf, suitesAround, testsIn };
