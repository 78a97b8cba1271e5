// runtimes: node-cjs
const { Writable, finished } = require('stream');

const sink = new Writable({
  construct: (done) => (console.log('construct'), done()),
  writev: (chunks, done) => (console.log('writev', chunks.length), done()),
  destroy: (error, done) => (console.log('destroy', error.code), done(error)),
});
finished(sink, (error) => console.log('finished', error.code));
sink.on('error', (error) => console.log('error', error.code));
sink.cork();
sink.write('a', () => console.log('a'));
sink.write('b', () => console.log('b'));
setImmediate(() => {
  sink.end();
  sink.write('c', (error) => console.log('c', error.code));
  process.nextTick(() => console.log('tick'));
});
