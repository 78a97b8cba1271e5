import { EventEmitter, once } from 'node:events';

export class Docket extends EventEmitter {
  #entries = [];

  enter(title) {
    this.#entries.push({ number: this.#entries.length + 1, title });
    this.emit('entry');
  }

  async after(cursor) {
    if (this.#entries.length === 0) await once(this, 'entry');
    return { entries: this.#entries.slice(cursor), cursor: this.#entries.length };
  }
}
