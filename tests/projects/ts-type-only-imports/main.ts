import type { Invoice } from './invoice.ts';
import { type Customer, greet } from './customer.ts';
export type { Invoice as Bill } from './invoice.ts';

const customer: Customer = { name: 'Ada' };
const invoice: Invoice = { total: 12 };
greet(customer).then(() => console.log('total', invoice.total));
console.log('main');
