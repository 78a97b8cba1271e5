import { setTimeout as sleep } from 'node:timers/promises';

export class Inbox {
  #orders = [];
  #paused = false;

  put(order) {
    this.#orders.push(order);
  }

  pause() {
    this.#paused = true;
  }

  resume() {
    this.#paused = false;
  }

  async receive(max, waitMs) {
    if (this.#paused) return [];
    if (this.#orders.length === 0) await sleep(waitMs);
    return this.#orders.splice(0, max);
  }
}
