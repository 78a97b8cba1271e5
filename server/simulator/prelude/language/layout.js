// Spreads a value over lines, where Node would.

const { padding, widthOf } = require("./text-width.js");

const { floor, max, min, round, sqrt } = Math;

/** A list of no more items than this is never set in columns. */
const SHORT_LIST = 6;
const MOST_COLUMNS = 15;
/** A string of no more characters than this is never split. */
const SHORT_STRING = 16;

/**
 * @typedef {object} Block An object, with its parts already shown.
 * @property {string[]} parts
 * @property {number} opening The length of what stands before the first part.
 * @property {number} level How many objects it lies in.
 * @property {number} height How many levels below it the last object that was opened lies.
 * @property {{ items: any, isCut: boolean }} [list] `isCut` if its last part counts those left out.
 */

class Layout {
  /** @param {number} width @param {number} compact How many of the innermost levels may share a line. */
  constructor(width, compact) {
    this.width = width;
    this.compact = compact;
  }

  /** What stands between the brackets. @param {Block} block */
  inside(block) {
    const { parts, opening, level, height } = block;
    const rows = this.#inColumns(block) ?? parts;
    const length = parts.reduce((sum, part) => sum + part.length + 2, 2 * level + opening + 10);
    const fits = length <= this.width && height < this.compact && !parts.some((part) => part.includes("\n"));
    if (fits && rows.length === parts.length) return ` ${parts.join(", ")} `;
    const newLine = `\n${"  ".repeat(level)}`;
    return `${rows.map((row) => `${newLine}  ${row}`).join(",")}${newLine}`;
  }

  /** A long string is split after each line break. @param {string} text @param {number} level @param {(line: string) => string} quote */
  string(text, level, quote) {
    const isLong = text.length > max(SHORT_STRING, this.width - 2 * level - 4);
    const lines = isLong ? text.split(/(?<=\n)/) : [text];
    return lines.map(quote).join(` +\n${"  ".repeat(level + 1)}`);
  }

  /** The rows of a list of many short items. @param {Block} block */
  #inColumns({ parts, level, list }) {
    if (!list || parts.length <= SHORT_LIST) return undefined;
    const cells = list.isCut ? parts.slice(0, -1) : parts;
    const widths = cells.map(widthOf);
    const count = this.#countColumns(widths, parts.length, this.width - 2 * level);
    if (count <= 1) return undefined;

    const columns = Array.from({ length: count }, () => 0);
    widths.forEach((width, index) => (columns[index % count] = max(columns[index % count], width)));
    const isNumeric = parts.every((_, index) => /^(number|bigint)$/.test(typeof list.items[index]));
    const rows = [];
    for (let start = 0; start < cells.length; start += count) {
      const row = cells.slice(start, start + count).map((cell, column, { length }) => {
        const spaces = padding(cell, columns[column]);
        if (column === length - 1) return isNumeric ? spaces + cell : cell;
        return isNumeric ? `${spaces}${cell}, ` : `${cell}, ${spaces}`;
      });
      rows.push(row.join(""));
    }
    return [...rows, ...parts.slice(cells.length)];
  }

  /** Aims at a block that looks square. @param {number[]} widths @param {number} parts @param {number} room */
  #countColumns(widths, parts, room) {
    const widest = max(...widths) + 2;
    const total = widths.reduce((sum, width) => sum + width + 2, 0);
    const isEven = total > 5 * widest || widest <= 8;
    if (3 * widest >= room || !isEven) return 1;
    const typical = max(widest - 3 - sqrt(widest - total / parts), 1);
    // A character is about two and a half times as high as it is wide.
    const square = round(sqrt(2.5 * typical * widths.length) / typical);
    return min(square, floor(room / widest), 4 * this.compact, MOST_COLUMNS);
  }
}

module.exports = { Layout };
