// What has been printed so far. Each line leads back to its step.

class ConsoleView {
  #list = byId("outputs");
  /** @type {Output[]} */ #outputs = [];
  #onChoose;

  /** @param {(index: number) => void} onChoose */
  constructor(onChoose) {
    this.#onChoose = onChoose;
  }

  /** @param {Output[]} outputs */
  reset(outputs) {
    this.#outputs = outputs;
    this.#list.replaceChildren();
    byId("silence").hidden = outputs.length > 0;
  }

  /** @param {Step} step */
  show({ printed, kind }) {
    const list = this.#list;
    const had = list.childElementCount;
    list.querySelector("[aria-current]")?.removeAttribute("aria-current");
    for (let count = had; count > printed; count--) list.lastElementChild?.remove();
    list.append(...this.#outputs.slice(had, printed).map((output, index) => this.#row(output, had + index)));
    if (kind === "print") list.lastElementChild?.setAttribute("aria-current", "step");
    list.scrollTop = list.scrollHeight;
  }

  /** @param {Output} output @param {number} index */
  #row({ kind, text, label, doubt, queue, file, line }, index) {
    const row = element("li", kind);
    const button = row.appendChild(element("button"));
    row.dataset.queue = queue;
    button.title = doubt ?? (line === null ? "Go to this step" : `Go to this step (line ${line})`);
    if (kind === "log") button.append(element("span", "number", label ?? file ?? ""), " ");
    button.append(element("span", isTable(text) ? "text grid" : "text", text));
    if (kind === "log") button.append(" ", element("span", "queue", queue));
    button.addEventListener("click", () => this.#onChoose(index));
    return row;
  }
}
