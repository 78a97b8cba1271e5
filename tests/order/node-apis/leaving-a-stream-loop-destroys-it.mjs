// runtimes: node-esm
import { Readable } from 'node:stream';

async function* count() {
  try {
    for (let number = 1; ; number++) yield number;
  } finally {
    console.log('generator closed');
  }
}
const stream = Readable.from(count()).on('close', () => console.log('close'));
for await (const number of stream) {
  console.log(number);
  if (number === 2) break;
}
console.log('left', stream.destroyed);
console.log((await Readable.from('ab').toArray()).length);
