export class Batcher {
  #pending = [];
  #active = false;

  constructor(link) {
    this.link = link;
  }

  add(reading) {
    this.#pending.push(reading);
    if (!this.#active) this.#flush();
  }

  async #flush() {
    this.#active = true;
    const batch = this.#pending.splice(0, 50);
    const delivered = await this.link.send(batch);
    if (!delivered) this.#pending.unshift(...batch);
    if (this.#pending.length > 0) return this.#flush();
    this.#active = false;
  }
}
