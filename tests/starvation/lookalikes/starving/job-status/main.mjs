import { cached } from './cache.mjs';

const FINISHED = new Set(['done', 'failed', 'cancelled']);

export async function waitForExport(api, id) {
  const getJob = cached((jobId) => api.getJob(jobId), 20);
  let job;
  do {
    job = await getJob(id);
  } while (!FINISHED.has(job.state));
  if (job.state !== 'done') throw new Error(`export ${id} ${job.state}`);
  return job.downloadUrl;
}
