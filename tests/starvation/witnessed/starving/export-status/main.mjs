import { dedupe } from './dedupe.mjs';

const LONG_POLL_SECONDS = 25;

export function createClient(request) {
  return { get: dedupe(request) };
}

export async function waitForExport(client, exportId) {
  const url = `/exports/${exportId}?wait=${LONG_POLL_SECONDS}`;
  let job;
  do {
    job = await client.get(url);
    if (job.state === 'failed') throw new Error(`export ${exportId} failed`);
  } while (job.state !== 'done');
  return job.url;
}
