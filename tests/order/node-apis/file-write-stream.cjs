// runtimes: node-cjs
const fs = require('node:fs');

const stream = fs.createWriteStream('/dev/null');
stream.on('open', () => console.log('open'));
stream.on('finish', () => console.log('finish'));
stream.on('close', () => console.log('close'));
stream.write('a', () => console.log('wrote a'));
stream.write('b', () => console.log('wrote b'));
stream.end('c', () => console.log('ended'));
console.log('script');
