import { createReadStream } from 'node:fs';

createReadStream('orders.csv')
  .on('open', () => console.log('@opened'))
  .on('end', () => console.log('@all-read'))
  .on('error', (error) => console.error('@unreadable', error.code))
  .on('close', () => console.log('@closed'))
  .resume();

console.log('@streaming');
