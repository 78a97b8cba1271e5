// runtimes: node-cjs
const fs = require('node:fs');

const stream = fs.createReadStream(__filename, 'utf8');
stream.on('open', () => console.log('open'));
stream.on('ready', () => console.log('ready'));
stream.on('data', () => console.log('data'));
stream.on('end', () => console.log('end'));
stream.on('close', () => console.log('close'));
process.nextTick(() => console.log('tick'));
console.log('script');
