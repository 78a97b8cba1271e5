type Listener = (keys: string[]) => void;

export class DraftStore {
  private values = new Map<string, string>();
  private dirty = new Set<string>();
  private listeners: Listener[] = [];
  private queued = false;
  private saved: Map<string, string>;

  constructor(saved: Map<string, string>) {
    this.saved = saved;
  }

  subscribe(listener: Listener): void {
    this.listeners.push(listener);
  }

  set(key: string, value: string): void {
    this.values.set(key, value);
    this.dirty.add(key);
    this.schedule();
  }

  private schedule(): void {
    if (this.queued) return;
    this.queued = true;
    queueMicrotask(() => this.commit());
  }

  private commit(): void {
    const written: string[] = [];
    for (const key of this.dirty) {
      const value = this.values.get(key);
      if (!value) continue;
      this.saved.set(key, value);
      this.dirty.delete(key);
      written.push(key);
    }
    if (written.length) this.listeners.forEach((listener) => listener(written));
    this.queued = false;
    if (this.dirty.size > 0) this.schedule();
  }
}
