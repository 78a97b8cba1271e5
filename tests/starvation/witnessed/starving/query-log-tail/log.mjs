export class QueryLog {
  #entries = [];

  append(text) {
    this.#entries.push({ text, at: Date.now() });
  }

  async since(offset) {
    return this.#entries.slice(offset);
  }
}
