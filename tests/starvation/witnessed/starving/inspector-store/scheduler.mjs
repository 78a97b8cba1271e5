const MAX_PASSES = 100;
const queue = new Set();
let pending = false;
let passes = 0;

export function enqueue(job) {
  queue.add(job);
  if (pending) return;
  pending = true;
  queueMicrotask(flush);
}

function flush() {
  pending = false;
  if (++passes > MAX_PASSES) throw new Error('Maximum update depth exceeded');
  const jobs = [...queue];
  queue.clear();
  try {
    for (const job of jobs) job();
  } finally {
    passes = 0;
  }
}
