export class ScanFeed {
  #events = [];
  closed = false;

  append(event) {
    this.#events.push(event);
  }

  async page(cursor, limit) {
    const items = this.#events.slice(cursor, cursor + limit);
    return { items, cursor: cursor + items.length };
  }

  async *tail(cursor = 0) {
    while (!this.closed) {
      const next = await this.page(cursor, 100);
      cursor = next.cursor;
      yield* next.items;
    }
  }
}
