// runtimes: node-cjs
const { Readable } = require('stream');

const stream = new Readable({ read() {}, encoding: 'utf8' });
stream.on('readable', () => {
  for (let chunk; (chunk = stream.read(2)) !== null; ) console.log('read', chunk);
  console.log('waiting');
});
stream.on('end', () => console.log('end'));
stream.push('abc');
stream.push(Buffer.from([0xc3]));
setImmediate(() => {
  stream.push(Buffer.from([0xa9, 0x21]));
  stream.push(null);
  console.log('pushed');
});
