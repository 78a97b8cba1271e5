export class Inbox {
  closed = false;
  #items = [];
  #arrival = Promise.withResolvers();

  put(item) {
    this.#items.push(item);
    this.#arrival.resolve();
  }

  take() {
    return this.#items.shift();
  }

  whenFilled() {
    return this.#arrival.promise;
  }

  close() {
    this.closed = true;
    this.#arrival.resolve();
  }
}
