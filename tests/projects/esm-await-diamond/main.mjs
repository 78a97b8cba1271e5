import { users } from './users.mjs';
import { orders } from './orders.mjs';

console.log('main', users, orders);
