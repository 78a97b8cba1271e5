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
  const jobs = [];
  let active = 0;

  for (const file of files) {
    while (active >= concurrency) {
      await Promise.race(jobs);
    }
    active += 1;
    const job = fingerprint(file)
      .then((name) => { manifest[file] = name; })
      .catch((error) => { errors.push({ file, error }); })
      .finally(() => { active -= 1; });
    jobs.push(job);
  }

  await Promise.all(jobs);
  return { manifest, errors };
}
