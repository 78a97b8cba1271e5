// runtimes: node-esm
import path from 'node:path';
import { Buffer } from 'node:buffer';
import { createRequire } from 'node:module';
import { performance } from 'node:perf_hooks';
import { fileURLToPath, URL } from 'node:url';
import * as timers from 'node:timers';

const require = createRequire(import.meta.url);
console.log(path.join('/a/', '../b', './c.txt'), path.extname('x.tar.gz'), path.relative('/a/b', '/a/c'), path.basename('/a/b.js', '.js'));
console.log(path.dirname(fileURLToPath(import.meta.url)) === import.meta.dirname, new URL('https://a.example/b').pathname);
console.log(Buffer.from('hi').toString('hex'), typeof performance.now(), require('path') === path);
timers.setImmediate(() => console.log('immediate'));
