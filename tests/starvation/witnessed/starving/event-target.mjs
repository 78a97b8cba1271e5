export class Store extends EventTarget {
  #state = {};

  constructor() {
    super();
    this.addEventListener('change', () => this.update({ touchedAt: Date.now() }));
  }

  update(patch) {
    Object.assign(this.#state, patch);
    queueMicrotask(() => this.dispatchEvent(new Event('change')));
  }
}
