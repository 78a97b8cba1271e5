// The source, with the current line lit.

/** The browser skips the layout of blocks that are out of sight, so a huge file opens at once. */
const LINES_IN_BLOCK = 200;
const MOST_LINES_COLOURED = 3000;
const KEYWORDS =
  "async|await|break|case|catch|class|const|continue|do|else|export|extends|finally|for|function|if|" +
  "import|let|new|of|return|switch|throw|try|var|while|yield";
/** Good enough for reading: it looks at one line at a time. */
const TOKEN = new RegExp(
  String.raw`(\/\/.*|\/\*.*?(?:\*\/|$)|^\s*\*(?: .*|\/|$))|((["'\x60])(?:\\.|(?!\3)[^\\])*\3)` +
    String.raw`|(?<![.\w$])(?:${KEYWORDS})\b`,
  "g",
);

class SourceView {
  #pane = byId("source");
  /** @type {HTMLElement[]} */ #rows;
  /** @type {HTMLElement | undefined} */ #lit;

  /** @param {string[]} lines */
  constructor(lines) {
    const isColoured = lines.length <= MOST_LINES_COLOURED;
    this.#rows = lines.map((line, index) => {
      const row = element("div", "line");
      row.dataset.number = `${index + 1}`;
      row.append(...(isColoured ? colouredNodes(line) : [line]));
      return row;
    });
    this.#pane.style.setProperty("--digits", `${`${lines.length}`.length}`);
    for (let at = 0; at < lines.length; at += LINES_IN_BLOCK) {
      const block = element("div", isColoured ? "" : "lazy");
      block.append(...this.#rows.slice(at, at + LINES_IN_BLOCK));
      this.#pane.append(block);
    }
  }

  /** @param {Step} step */
  show({ line, queue }) {
    const pane = this.#pane;
    this.#lit?.removeAttribute("aria-current");
    this.#lit = line === null ? undefined : this.#rows[line - 1];
    if (!this.#lit) return;
    this.#lit.setAttribute("aria-current", "step");
    pane.dataset.queue = queue;
    // Not `scrollIntoView`, which would move the whole page too.
    const [row, view] = [this.#lit.getBoundingClientRect(), pane.getBoundingClientRect()];
    if (row.top < view.top + 8 || row.bottom > view.bottom - 8) {
      pane.scrollTop += row.top - view.top - Math.max(view.height - row.height, 0) / 2;
    }
  }
}

/** @param {string} line */
function colouredNodes(line) {
  const nodes = [];
  let end = 0;
  for (const { 0: text, 1: comment, 2: string, index } of line.matchAll(TOKEN)) {
    nodes.push(line.slice(end, index), element("span", comment ? "comment" : string ? "string" : "keyword", text));
    end = index + text.length;
  }
  return [...nodes, line.slice(end)];
}
