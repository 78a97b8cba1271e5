import { setTimeout as delay } from 'node:timers/promises';

export interface LeaseStore {
  renew(id: string): Promise<void>;
}

export class LeaseKeeper {
  private readonly abort = new AbortController();
  lastError: unknown;

  async keep(store: LeaseStore, id: string): Promise<void> {
    for (;;) {
      try {
        await delay(5_000, undefined, { signal: this.abort.signal });
        await store.renew(id);
      } catch (error) {
        this.lastError = error;
      }
    }
  }

  release(): void {
    this.abort.abort();
  }
}
