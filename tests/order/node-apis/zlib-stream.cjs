// runtimes: node-cjs
const { createGzip } = require('node:zlib');

const gzip = createGzip();
gzip.on('end', () => console.log('end')).on('close', () => console.log('close'));
gzip.resume();
gzip.write('text', () => (console.log('taken'), gzip.end()));
process.nextTick(() => console.log('tick'));
