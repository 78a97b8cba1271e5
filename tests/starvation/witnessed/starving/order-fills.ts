interface Observer { next(quantity: number): void; complete(): void }

export class FillFeed {
  #observers = new Map<string, Set<Observer>>();
  #closed = new Set<string>();

  subscribe(order: string, observer: Observer): void {
    if (this.#closed.has(order)) {
      queueMicrotask(() => observer.complete());
      return;
    }
    const set = this.#observers.get(order) ?? new Set();
    this.#observers.set(order, set.add(observer));
  }

  fill(order: string, quantity: number): void {
    this.#observers.get(order)?.forEach((observer) => observer.next(quantity));
  }

  close(order: string): void {
    const observers = this.#observers.get(order);
    this.#closed.add(order);
    this.#observers.delete(order);
    observers?.forEach((observer) => observer.complete());
  }
}

export class Blotter {
  readonly filled = new Map<string, number>();
  #feed: FillFeed;

  constructor(feed: FillFeed) {
    this.#feed = feed;
  }

  follow(order: string): void {
    if (!this.filled.has(order)) this.filled.set(order, 0);
    this.#feed.subscribe(order, {
      next: (quantity) => this.filled.set(order, (this.filled.get(order) ?? 0) + quantity),
      complete: () => {
        if (this.filled.has(order)) this.follow(order);
      },
    });
  }

  dismiss(order: string): void {
    this.filled.delete(order);
  }
}
