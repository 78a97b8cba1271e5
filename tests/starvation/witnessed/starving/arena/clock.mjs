import { setTimeout as sleep } from 'node:timers/promises';

export class GameClock {
  #paused = false;

  constructor(hz) {
    this.stepMs = 1000 / hz;
  }

  pause() { this.#paused = true; }
  resume() { this.#paused = false; }

  async nextFrame() {
    if (this.#paused) return 0;
    await sleep(this.stepMs);
    return this.stepMs;
  }
}
