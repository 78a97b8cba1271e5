const counters = { jobs: 0 };

const flusher = setTimeout(() => console.log('@metrics-flushed', counters.jobs), 200);
flusher.unref();

process.on('exit', () => console.log('@exiting'));

setImmediate(() => {
  counters.jobs += 1;
  console.log('@job-done');
  if (process.env.LINGER) setTimeout(() => console.log('@linger-over'), 400);
});
console.log('@worker-up');
