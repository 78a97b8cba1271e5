import { Readable, Writable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

const REGIONS = ['north', 'south', 'east', 'west'];

export async function seedFor(durationMs) {
  const revenue = Object.fromEntries(REGIONS.map((region) => [region, 0]));
  let serial = 0;
  let finished = false;
  setTimeout(() => { finished = true; }, durationMs);

  const orders = new Readable({
    objectMode: true,
    read() {
      if (finished) return void this.push(null);
      serial += 1;
      this.push({ id: serial, region: REGIONS[serial % REGIONS.length], cents: 500 + (serial % 9000) });
    },
  });

  const rollup = new Writable({
    objectMode: true,
    write(order, _encoding, done) {
      revenue[order.region] += order.cents;
      if (order.id % 200 === 0) setImmediate(done);
      else process.nextTick(done);
    },
  });

  await pipeline(orders, rollup);
  return { orders: serial, revenue };
}
