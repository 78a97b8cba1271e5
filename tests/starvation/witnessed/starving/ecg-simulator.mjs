import { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

const SAMPLE_HZ = 250;

function millivolts(phase) {
  const spike = Math.exp(-((phase - 0.3) ** 2) / 0.0002);
  return 1.2 * spike + 0.2 * Math.exp(-((phase - 0.6) ** 2) / 0.004);
}

async function* leadTwo(bpm, signal) {
  const period = (60 / bpm) * SAMPLE_HZ;
  for (let n = 0; !signal.aborted; n++) {
    yield millivolts((n % period) / period);
  }
}

export async function previewTrace({ bpm, seconds }) {
  const trace = new Float32Array(SAMPLE_HZ * 4);
  let cursor = 0;
  const screen = new Writable({
    objectMode: true,
    write(sample, _encoding, done) {
      trace[cursor++ % trace.length] = sample;
      done();
    },
  });
  await pipeline(Readable.from(leadTwo(bpm, AbortSignal.timeout(seconds * 1000))), screen);
  return trace;
}
