import { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

async function* syntheticRows(state) {
  for (let id = 1; state.running; id++) {
    yield { id, sku: `SKU-${id % 977}`, quantity: (id % 5) + 1 };
  }
}

export async function measureThroughput(durationMs) {
  const state = { running: true, bytes: 0 };
  setTimeout(() => {
    state.running = false;
  }, durationMs);

  const sink = new Writable({
    objectMode: true,
    write(row, _encoding, callback) {
      state.bytes += JSON.stringify(row).length;
      callback();
    },
  });

  await pipeline(Readable.from(syntheticRows(state)), sink);
  return (state.bytes / durationMs) * 1000;
}
