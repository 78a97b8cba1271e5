export async function work(queue, results) {
  while (!queue.closed) {
    const job = await queue.take();
    if (!job) continue;
    try {
      results.set(job.id, await job.run());
    } catch (error) {
      results.set(job.id, error);
    }
  }
}
