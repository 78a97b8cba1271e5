export class Suggester {
  query = '';
  shown = { query: '', words: [] };
  #busy = false;
  #words;

  constructor(words) { this.#words = words; }

  type(query) {
    this.query = query.trim();
    this.#refresh();
  }

  async #lookup(query) {
    return { query, words: this.#words.filter((word) => word.startsWith(query)) };
  }

  #refresh() {
    if (this.#busy) return;
    this.#busy = true;
    this.#lookup(this.query)
      .then((result) => { this.shown = result; })
      .finally(() => {
        this.#busy = false;
        if (!Object.is(this.shown.query, this.query)) this.#refresh();
      });
  }
}
