import { fill } from './settings.mjs';

fill({});
console.log('@summing');
let sum = 0;
for (let i = 0; i < 250000; i++) sum += i;
console.log('@summed', sum);
