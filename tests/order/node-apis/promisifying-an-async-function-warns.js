// runtimes: node-cjs
process.on('warning', (w) => console.log(w.code));
require('util').promisify(async (cb) => cb())().then(() => console.log('value'));
