// `console.table`: a collection as the grid that Node draws.

const run = require("../language/run.js");
const { format } = require("../language/format.js");
const { inspectWith, preview } = require("../language/inspect.js");
const { padding, widthOf } = require("../language/text-width.js");

/** More rows than the text of one log has room for. */
const MOST_ROWS = 400;
const ITEMS_IN_CELL = 3;
const KEYS_IN_CELL = 2;

/** A heading, then a cell for each row. A hole is an empty cell. @typedef {string[]} Column */

/** @param {unknown} value @returns {value is Record<string, unknown>} */
const isKnownObject = (value) => Object(value) === value && !run.isUnknown(value);

/** @param {unknown} value */
function cellOf(value) {
  const isRecord = isKnownObject(value) && typeof value === "object" && !Array.isArray(value);
  const isLarge = isRecord && !ArrayBuffer.isView(value) && Object.keys(value).length > KEYS_IN_CELL;
  return inspectWith(value, { depth: isLarge ? -1 : 0, items: ITEMS_IN_CELL });
}

/** @param {NonNullable<ReturnType<typeof preview>>} left @returns {Column[]} */
function columnsOfItems({ name, isEntries, items }) {
  const hasKeys = isEntries && name === "Map";
  // Node gives each half of a set's entry a row.
  const rows = (isEntries && !hasKeys ? items.flatMap((pair) => pair) : items).slice(0, MOST_ROWS);
  return [
    ["(iteration index)", ...rows.map((_, index) => `${index}`)],
    ...(hasKeys ? [["Key", ...rows.map(([key]) => cellOf(key))]] : []),
    ["Values", ...rows.map((row) => cellOf(hasKeys ? row[1] : row))],
  ];
}

/** @param {Record<string, unknown>} data @param {string[]} [wanted] @returns {Column[]} */
function columnsOfRecords(data, wanted) {
  const names = Object.keys(data).slice(0, MOST_ROWS);
  /** An object, since Node too puts the columns that are named by integers first. @type {Record<string, Column>} */
  const named = Object.create(null);
  const plain = ["Values"];
  names.forEach((name, index) => {
    const row = data[name];
    if (!wanted && !isKnownObject(row)) return void (plain[index + 1] = cellOf(row));
    for (const key of wanted ?? Object.keys(/** @type {object} */ (row))) {
      const column = (named[key] ??= [`${key}`]);
      if (run.isUnknown(row)) column[index + 1] = cellOf(row);
      else if (isKnownObject(row) && Object.hasOwn(row, key)) column[index + 1] = cellOf(row[key]);
    }
  });
  return [["(index)", ...names], ...Object.values(named), ...(plain.length > 1 ? [plain] : [])];
}

/** @param {Column[]} columns The first has no holes. */
function draw(columns) {
  const widths = columns.map((column) => column.reduce((widest, cell) => Math.max(widest, widthOf(cell)), 0));
  /** @param {string} corners */
  const rule = ([left, middle, right]) => left + widths.map((width) => "─".repeat(width + 2)).join(middle) + right;
  const [head, ...rows] = columns[0].map((_, row) => {
    const cells = columns.map(({ [row]: cell = "" }, column) => cell + padding(cell, widths[column]));
    return `│ ${cells.join(" │ ")} │`;
  });
  return [rule("┌┬┐"), head, rule("├┼┤"), ...rows, rule("└┴┘")].join("\n");
}

/** @param {unknown[]} args */
function formatTable([data, wanted]) {
  if (!isKnownObject(data) || typeof data === "function") return format([data]);
  const left = preview(data instanceof Map || data instanceof Set ? data[Symbol.iterator]() : data);
  if (left) return draw(columnsOfItems(left));
  const isList = !run.isUnknown(wanted) && Array.isArray(wanted) && !wanted.some((key) => run.isUnknown(key));
  return draw(columnsOfRecords(data, isList ? wanted : undefined));
}

module.exports = { formatTable };
