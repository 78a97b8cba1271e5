// runtimes: node-esm
import { PassThrough, Readable } from 'node:stream';
import { finished, pipeline } from 'node:stream/promises';
import { text } from 'node:stream/consumers';

const controller = new AbortController();
const idle = new PassThrough();
finished(idle).catch((error) => console.log('idle', error.name));
setImmediate(() => controller.abort());
await pipeline(idle, new PassThrough(), { signal: controller.signal }).catch((error) => console.log(error.name));
console.log(await text(Readable.from(['a', 'b'])));
await pipeline(Readable.from(['']), process.stdout);
console.log('piped');
