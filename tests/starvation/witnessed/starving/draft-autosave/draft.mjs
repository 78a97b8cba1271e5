export class Draft {
  #listeners = new Set();
  fields = {};

  constructor(id) {
    this.id = id;
  }

  update(patch) {
    Object.assign(this.fields, patch);
    for (const listener of this.#listeners) listener(patch);
  }

  subscribe(listener) {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }
}
