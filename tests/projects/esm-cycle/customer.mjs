import { currency, describeOrder } from './order.mjs';

console.log('a function is hoisted:', describeOrder());
try {
  console.log('too early', currency);
} catch (error) {
  console.log('a constant is not:', error.name);
}
queueMicrotask(() => console.log('later it is there:', currency));
export const customer = 'Ada';
