import { stat } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';

export const stats = { size: 0, polls: 0, errors: 0 };

async function poll(file: string, signal: AbortSignal): Promise<void> {
  signal.throwIfAborted();
  stats.polls++;
  await sleep(25, undefined, { signal });
  stats.size = (await stat(file)).size;
}

export async function tailAudit(file: string, signal: AbortSignal): Promise<void> {
  while (true) {
    try {
      await poll(file, signal);
    } catch {
      stats.errors += 1;
    }
  }
}
