import { admit, recordFailure } from './breaker.mts';

for (let count = Number(process.argv[2]); count > 0; count--) recordFailure();
console.log('@@');
admit('/orders');
