export class Progress {
  best = Infinity;

  constructor(listener) {
    this.listener = listener;
  }

  async report(cost) {
    if (cost >= this.best) return;
    this.best = cost;
    await this.listener?.(cost);
  }
}
