import { afterEach, beforeEach, describe, it, mock } from 'node:test';
import { startHeartbeat } from './heartbeat.js';

describe('heartbeat', () => {
  beforeEach(() => mock.timers.enable({ apis: ['setInterval', 'setTimeout'] }));
  afterEach(() => {
    mock.timers.reset();
    console.log('@reset');
  });

  it('pings until it is stopped', () => {
    const stop = startHeartbeat(() => console.log('@ping'), 5000);
    mock.timers.tick(11_000);
    console.log('@stopping');
    stop();
    mock.timers.tick(20_000);
    console.log('@quiet');
  });

  it('gives up after the grace period', async () => {
    const grace = new Promise((resolve) => setTimeout(resolve, 30_000)).then(() => console.log('@gave-up'));
    setTimeout(() => console.log('@warned'), 10_000);
    mock.timers.runAll();
    console.log('@ran-all');
    await grace;
  });
});
