// runtimes: node-cjs
// The thread pool may or may not finish before the first poll phase.
const fs = require('node:fs');

setImmediate(() => console.log('immediate'));
fs.stat(__filename, () => console.log('stat'));
process.on('exit', () => console.log('exit'));
