import { createHash } from 'node:crypto';
import { Writable } from 'node:stream';

const BLOCK = Buffer.alloc(4096, 0x5a);

class DigestSink extends Writable {
  bytes = 0;

  constructor(algorithm) {
    super({ highWaterMark: BLOCK.length * 4 });
    this.hash = createHash(algorithm);
  }

  _write(chunk, _encoding, done) {
    this.hash.update(chunk);
    this.bytes += chunk.length;
    process.nextTick(done);
  }
}

export function measureThroughput(algorithm, durationMs) {
  const sink = new DigestSink(algorithm);
  let timeUp = false;
  setTimeout(() => { timeUp = true; }, durationMs);

  function fill() {
    while (!timeUp) {
      if (!sink.write(BLOCK)) return void sink.once('drain', fill);
    }
    sink.end();
  }

  return new Promise((resolve, reject) => {
    sink.on('finish', () => resolve((sink.bytes / durationMs) * 1000)).on('error', reject);
    fill();
  });
}
