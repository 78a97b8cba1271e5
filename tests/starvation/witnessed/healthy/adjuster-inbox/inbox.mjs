export class Inbox {
  #claims = [];
  #takers = [];
  #closed = false;

  put(claim) {
    if (this.#takers.length) this.#takers.shift()(claim);
    else this.#claims.push(claim);
  }

  take() {
    if (this.#claims.length) return Promise.resolve(this.#claims.shift());
    if (this.#closed) return Promise.resolve(null);
    return new Promise((resolve) => this.#takers.push(resolve));
  }

  close() {
    this.#closed = true;
    this.#takers.splice(0).forEach((resolve) => resolve(null));
  }
}
