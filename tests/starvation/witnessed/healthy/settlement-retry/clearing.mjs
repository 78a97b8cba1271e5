export class ClearingHouse {
  paused = false;
  closed = false;

  constructor(transport, retryMs) {
    this.transport = transport;
    this.retryMs = retryMs;
  }

  async submit(batch) {
    if (this.paused) throw new Error('outside the settlement window');
    return this.transport(batch);
  }

  cooldown() {
    if (this.closed) return Promise.resolve();
    return new Promise((resolve) => setTimeout(resolve, this.retryMs));
  }
}
