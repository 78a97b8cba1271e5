import { setTimeout as delay } from 'node:timers/promises';

export class JobBoard {
  jobs = [];
  maintenance = false;

  async claim() {
    if (this.maintenance) return null;
    if (this.jobs.length === 0) await delay(20);
    return this.jobs.shift() ?? null;
  }
}
