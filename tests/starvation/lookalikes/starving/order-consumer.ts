export class Channel<T> {
  private items: T[] = [];
  private wake?: () => void;
  private closed = false;

  send(item: T): void { this.items.push(item); this.wake?.(); }
  close(): void { this.closed = true; this.wake?.(); }

  async receive(): Promise<T> {
    while (this.items.length === 0) {
      if (this.closed) throw new Error('channel closed');
      await new Promise<void>((resolve) => { this.wake = resolve; });
    }
    return this.items.shift()!;
  }
}

export const stats = { handled: 0, failed: 0 };

export async function consumeOrders(orders: Channel<string>, handle: (id: string) => Promise<void>) {
  for (;;) {
    try {
      await handle(await orders.receive());
      stats.handled++;
    } catch {
      // One bad order must not take the consumer down.
      stats.failed++;
    }
  }
}
