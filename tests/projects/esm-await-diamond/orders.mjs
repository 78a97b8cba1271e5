import { connection } from './database.mjs';

console.log('orders');
export const orders = `${connection}.orders`;
