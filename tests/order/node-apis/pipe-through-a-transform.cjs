// runtimes: node-cjs
const { Readable, Transform, Writable } = require('stream');
const util = require('util');

function Upper() {
  Transform.call(this);
}
util.inherits(Upper, Transform);
Upper.prototype._transform = (chunk, encoding, done) => done(null, chunk.toString().toUpperCase());
Upper.prototype._flush = (done) => (console.log('flush'), done(null, '!'));

const words = ['a', 'b', null];
const source = new Readable({ read: () => source.push(words.shift()) });
const sink = new Writable({ write: (chunk, encoding, done) => (console.log(`${chunk}`), done()) });
source.on('end', () => console.log('source end'));
source.pipe(new Upper()).pipe(sink).on('finish', () => console.log('finish'));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('microtask'));
