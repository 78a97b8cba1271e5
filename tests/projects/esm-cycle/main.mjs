import { describeOrder } from './order.mjs';

console.log('main', describeOrder());
