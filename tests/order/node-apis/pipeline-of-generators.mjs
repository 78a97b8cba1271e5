// runtimes: node-esm
import { Readable } from 'node:stream';
import { pipeline } from 'node:stream/promises';

setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
const total = await pipeline(
  Readable.from([1, 2, 3]),
  async function* (numbers) {
    for await (const number of numbers) yield number * 2;
  },
  async (numbers) => {
    let sum = 0;
    for await (const number of numbers) console.log('sum', (sum += number));
    return sum;
  },
);
console.log('total', total);
