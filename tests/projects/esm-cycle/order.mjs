import { customer } from './customer.mjs';

console.log('order loads', customer);
export const currency = 'EUR';
export function describeOrder() {
  return 'one order';
}
