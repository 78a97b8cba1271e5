export class Ticker {
  private static count = 0;
  static tick(): void {
    Ticker.count++;
    globalThis.queueMicrotask(Ticker.tick.bind(Ticker));
  }
}
