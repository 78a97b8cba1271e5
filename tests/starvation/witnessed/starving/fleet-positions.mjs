import { setTimeout as sleep } from 'node:timers/promises';

export function trackFleet(vehicleIds, locate, intervalMs = 5000) {
  const controller = new AbortController();
  const { signal } = controller;
  const positions = new Map();
  const health = { failures: 0, lastError: null };

  async function poll() {
    while (true) {
      try {
        await sleep(intervalMs, undefined, { signal });
        for (const id of vehicleIds) {
          positions.set(id, await locate(id, { signal }));
        }
        health.failures = 0;
      } catch (error) {
        health.failures += 1;
        health.lastError = error.message;
      }
    }
  }

  poll();
  return { positions, health, cancel: () => controller.abort() };
}
