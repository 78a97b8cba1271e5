import { startJob } from './jobs.mjs';

export class JobTable {
  running = new Map();

  start(key) {
    this.running.set(key, startJob());
    setTimeout(() => this.running.delete(key));
  }

  async settled(key) {
    while (this.running.has(key)) await this.running.get(key);
  }
}
