import { nextTick } from 'node:process';
export function sample(stats) {
  stats.n += 1;
  nextTick(sample, stats);
}
