export class Inbox<T> {
  #items: T[] = [];
  #closed = false;

  get finished(): boolean {
    return this.#closed && this.#items.length === 0;
  }

  add(item: T): void {
    this.#items.push(item);
  }

  take(limit: number): T[] {
    return this.#items.splice(0, limit);
  }

  close(): void {
    this.#closed = true;
  }
}
