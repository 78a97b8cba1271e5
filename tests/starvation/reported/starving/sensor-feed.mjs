import { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

async function* readings(sensor, signal) {
  while (!signal.aborted) {
    yield { at: Date.now(), celsius: sensor.latest };
  }
}

export async function peakOver(sensor, windowMs) {
  let peak = -Infinity;
  await pipeline(
    Readable.from(readings(sensor, AbortSignal.timeout(windowMs))),
    new Writable({
      objectMode: true,
      write(reading, _encoding, done) {
        peak = Math.max(peak, reading.celsius);
        done();
      },
    }),
  );
  return peak;
}
