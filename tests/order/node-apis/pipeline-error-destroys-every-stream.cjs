// runtimes: node-cjs
const { PassThrough, Readable, Writable, pipeline } = require('stream');

const source = Readable.from(['a', 'b', 'c']);
const middle = new PassThrough();
const sink = new Writable({ write: (chunk, encoding, done) => done(`${chunk}` === 'b' ? new Error('full') : null) });
source.on('close', () => console.log('source closed'));
middle.on('close', () => console.log('middle closed'));
sink.on('close', () => console.log('sink closed'));
pipeline(source, middle, sink, (error) => console.log('done', error.message));
setImmediate(() => console.log('immediate'));
