import { createHash } from 'node:crypto';
import { readFile } from 'node:fs/promises';
import { basename, extname } from 'node:path';

async function fingerprint(file) {
  const digest = createHash('sha256').update(await readFile(file)).digest('hex');
  const ext = extname(file);
  return `${basename(file, ext)}.${digest.slice(0, 10)}${ext}`;
}

export async function hashAssets(files, { concurrency = 8 } = {}) {
  const manifest = {};
  const errors = [];
  const jobs = new Set();

  for (const file of files) {
    while (jobs.size >= concurrency) {
      await Promise.race(jobs);
    }
    const job = fingerprint(file)
      .then((name) => { manifest[file] = name; })
      .catch((error) => { errors.push({ file, error }); })
      .finally(() => { jobs.delete(job); });
    jobs.add(job);
  }

  await Promise.all(jobs);
  return { manifest, errors };
}
