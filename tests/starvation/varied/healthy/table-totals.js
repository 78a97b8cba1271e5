class TableTotals {
  #table;
  #observer = new MutationObserver(() => this.#refresh());

  constructor(table) {
    this.#table = table;
    this.#watch();
  }

  #watch() {
    this.#observer.observe(this.#table, { childList: true, subtree: true });
  }

  #refresh() {
    this.#observer.disconnect();
    this.#table.querySelector('output')?.remove();
    const total = document.createElement('output');
    total.textContent = `${this.#table.children.length} rows`;
    this.#table.append(total);
    this.#watch();
  }
}
