import { setTimeout as sleep } from 'node:timers/promises';

export class Zone {
  valveOpen = false;
  suspended = false;

  constructor({ id, seconds }) {
    this.id = id;
    this.seconds = seconds;
  }

  suspend(ms) {
    this.suspended = true;
    setTimeout(() => { this.suspended = false; }, ms);
  }

  async water() {
    if (this.suspended) return;
    this.valveOpen = true;
    await sleep(this.seconds * 1000);
    this.valveOpen = false;
  }
}
