// Talks to VS Code, when the page is shown there. The other side is `editors/vscode/src/timeline/page.ts`.

class Editor {
  #api = typeof acquireVsCodeApi === "function" ? acquireVsCodeApi() : undefined;
  /** @type {Handover | null} */ #handover = JSON.parse(document.documentElement.dataset.handover ?? "null");

  /** Where the reader was in the page that this one replaces. */
  get bookmark() {
    return this.#handover?.place;
  }

  /** Without a line, the editor only puts out the one that it had lit. @param {Step} step @param {Bookmark} [place] */
  reveal({ line }, place) {
    const handover = this.#handover && { page: this.#handover.page, place };
    // oxlint-disable-next-line unicorn/require-post-message-target-origin -- the editor's API, not a window's
    this.#api?.postMessage({ type: "reveal", line: line === null ? undefined : line - 1, ...handover });
  }
}
