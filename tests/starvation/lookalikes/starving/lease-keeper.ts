import { setTimeout as sleep } from 'node:timers/promises';

export interface Lease { expiresAt: number; failures: number; released: boolean }

const TTL_MS = 3000;

export async function keepLease(lease: Lease, signal: AbortSignal): Promise<void> {
  while (!lease.released) {
    try {
      await sleep(TTL_MS / 3, undefined, { signal });
      lease.expiresAt = Date.now() + TTL_MS;
    } catch {
      lease.failures += 1;
    }
  }
}
