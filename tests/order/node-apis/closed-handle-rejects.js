// runtimes: node-esm
import { open } from 'node:fs/promises';
const h = await open(process.execPath);
await h.close();
await h.stat().catch((e) => console.log(e.code));
console.log('end');
