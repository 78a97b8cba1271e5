import { Readable } from 'node:stream';
import fs from 'node:fs';
export async function first() {
  const chunks = [];
  fs.createReadStream(import.meta.filename).on('data', (c) => chunks.push(c));
  while (chunks.length === 0) await Promise.resolve();
  return chunks[0];
}
