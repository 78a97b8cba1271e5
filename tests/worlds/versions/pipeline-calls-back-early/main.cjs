const { Readable, Writable, pipeline } = require('stream');
const source = new Readable({ read() {}, destroy: (error, done) => setImmediate(done, error) });
const sink = new Writable();
source.on('close', () => console.log('@source-closed'));
sink.on('close', () => console.log('@sink-closed'));
pipeline(source, sink, () => console.log('@callback'));
sink.destroy(new Error('full'));
