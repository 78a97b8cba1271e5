class Observable {
  constructor(producer) {
    this.producer = producer;
  }

  subscribe(observer) {
    return { unsubscribe: this.producer(observer) };
  }
}

export class Roster {
  #online = null;
  #first = Promise.withResolvers();

  update(names) {
    this.#online = [...names].sort();
    this.#first.resolve();
  }

  async snapshot() {
    if (!this.#online) await this.#first.promise;
    return this.#online;
  }

  watch() {
    return new Observable((observer) => {
      let open = true;
      let previous;
      const pull = () => {
        this.snapshot().then((names) => {
          if (!open) return;
          if (names !== previous) observer.next((previous = names));
          pull();
        });
      };
      pull();
      return () => (open = false);
    });
  }
}
