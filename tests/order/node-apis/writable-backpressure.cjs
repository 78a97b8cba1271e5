// runtimes: node-cjs
const { Writable } = require('stream');

class Slow extends Writable {
  _write(chunk, encoding, done) {
    console.log('write', chunk.toString());
    setImmediate(done);
  }
  _final(done) {
    console.log('final');
    done();
  }
}
const sink = new Slow({ highWaterMark: 2 });
let next = 0;
function fill() {
  while (next < 4) if (!sink.write(String(next++))) return sink.once('drain', () => (console.log('drain'), fill()));
  sink.end(() => console.log('end callback'));
}
fill();
sink.on('finish', () => console.log('finish')).on('close', () => console.log('close'));
