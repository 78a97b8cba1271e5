export class Timeline {
  events = [];
  hasMore = true;
  #loading = false;
  #token = null;

  constructor(roomId, api) {
    this.roomId = roomId;
    this.api = api;
  }

  async loadOlder() {
    if (this.#loading) return;
    this.#loading = true;
    try {
      const page = await this.api.messages(this.roomId, this.#token);
      this.events.unshift(...page.events);
      this.#token = page.next;
      this.hasMore = Boolean(page.next);
    } finally {
      this.#loading = false;
    }
  }

  indexOf(eventId) {
    return this.events.findIndex((event) => event.id === eventId);
  }

  async reveal(eventId) {
    while (this.hasMore && this.indexOf(eventId) === -1) {
      await this.loadOlder();
    }
    return this.indexOf(eventId);
  }
}
