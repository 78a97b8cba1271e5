import { Runner } from './runner.mjs';

async function momentum(bar, previous) {
  return previous ? Math.sign(bar.close - previous.close) : 0;
}

export const backtest = (job) => new Runner(momentum).run(job);
