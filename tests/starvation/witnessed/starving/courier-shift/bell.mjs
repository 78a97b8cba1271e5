export function createBell() {
  const { promise, resolve } = Promise.withResolvers();
  const jobs = [];
  return {
    rung: promise,
    ring(job) {
      jobs.push(job);
      resolve();
    },
    collect: () => jobs.splice(0),
  };
}
