export function start(job) {
  setTimeout(() => (job.done = true), Number(process.env.TAKES));
}
