import { BuildQueue } from './queue.mjs';
import { work } from './worker.mjs';

export function startPool(size) {
  const queue = new BuildQueue();
  const results = new Map();
  const done = Promise.all(Array.from({ length: size }, () => work(queue, results)));
  return { queue, results, done };
}
