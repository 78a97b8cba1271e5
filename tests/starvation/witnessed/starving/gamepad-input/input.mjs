export class InputQueue {
  #events = [];
  #open = true;

  push(event) {
    this.#events.push(event);
  }

  close() {
    this.#open = false;
  }

  [Symbol.asyncIterator]() {
    return {
      next: async () => ({ done: !this.#open, value: this.#events.shift() }),
    };
  }
}
