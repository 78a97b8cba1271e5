import { setTimeout as sleep } from 'node:timers/promises';

const AIRTIME_MS = 10;

export const radio = {
  inRange: true,
  sent: 0,
  async send(batch) {
    await sleep(AIRTIME_MS);
    if (!this.inRange) return false;
    this.sent += batch.length;
    return true;
  },
};
