export class Runner {
  equity = 0;

  constructor(strategy) {
    this.strategy = strategy;
  }

  async run(job) {
    let position = 0;
    let previous = null;
    while (job.state === 'running') {
      const bar = job.nextBar();
      if (previous) this.equity += position * (bar.close - previous.close);
      position = await this.strategy(bar, previous);
      previous = bar;
    }
    return this.equity;
  }
}
