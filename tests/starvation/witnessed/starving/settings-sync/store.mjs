import { normalise } from './schema.mjs';

export class SettingsStore {
  #current;
  #committed;
  #queued = false;

  constructor(initial, onCommit) {
    this.#current = this.#committed = normalise(initial);
    this.onCommit = onCommit;
  }

  update(patch) {
    this.#current = { ...this.#current, ...patch };
    this.#requestCommit();
  }

  #requestCommit() {
    if (this.#queued || this.#current === this.#committed) return;
    this.#queued = true;
    Promise.resolve().then(() => this.#commit());
  }

  #commit() {
    this.#queued = false;
    this.#committed = normalise(this.#current);
    this.onCommit(this.#committed);
    this.#requestCommit();
  }
}
