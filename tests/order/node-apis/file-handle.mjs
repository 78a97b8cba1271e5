// runtimes: node-esm
import { open, readFile } from 'node:fs/promises';

const file = await open(import.meta.filename);
console.log('opened');
try {
  const { bytesRead } = await file.read(Buffer.alloc(4), 0, 4, 0);
  console.log('read', bytesRead);
} finally {
  await file.close();
  console.log('closed');
}
const controller = new AbortController();
const reading = readFile(import.meta.filename, { signal: controller.signal });
controller.abort();
await reading.catch((error) => console.log(error.name));
// open: the read may fail
