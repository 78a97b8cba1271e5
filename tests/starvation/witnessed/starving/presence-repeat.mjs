class Observable {
  constructor(producer) {
    this.subscribe = producer;
  }

  static defer(factory) {
    return new Observable((observer) => {
      factory().then((value) => {
        observer.next(value);
        observer.complete();
      }, observer.error);
    });
  }

  repeatWhile(predicate) {
    return new Observable((observer) => {
      const round = () =>
        this.subscribe({ ...observer, complete: () => (predicate() ? round() : observer.complete()) });
      round();
    });
  }
}

export class Directory {
  #known = new Map();

  constructor(request) {
    this.request = request;
  }

  async statusOf(user) {
    if (!this.#known.has(user)) {
      this.#known.set(user, await this.request(`/presence/${user}`));
      setTimeout(() => this.#known.delete(user), 5000);
    }
    return this.#known.get(user);
  }
}

export function watchPresence(directory, user, render) {
  let visible = true;
  Observable.defer(() => directory.statusOf(user))
    .repeatWhile(() => visible)
    .subscribe({ next: render, error: () => render('unknown'), complete() {} });
  return () => { visible = false; };
}
