import { setTimeout as delay } from 'node:timers/promises';

export class Consumer {
  readonly #connected: Promise<void> = delay(20);
  readonly #backlog: string[] = [];
  handled = 0;

  deliver(message: string): void {
    this.#backlog.push(message);
  }

  async consume(): Promise<never> {
    while (true) {
      await this.#connected;
      const message = this.#backlog.shift();
      if (message === undefined) continue;
      this.handled++;
    }
  }
}
