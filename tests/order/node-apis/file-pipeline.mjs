// runtimes: node-esm
import { createReadStream, createWriteStream } from 'node:fs';
import { pipeline } from 'node:stream/promises';

console.log('copying');
await pipeline(createReadStream(import.meta.filename), createWriteStream('/dev/null'));
console.log('copied');
