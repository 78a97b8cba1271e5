type Invoice = { id: string; due: string };

const invoice: Invoice = { id: 'INV-204', due: '2025-03-01' };
const due = new Date(invoice.due);

if (due.getUTCMonth() === 2) console.log('@booked-in-march');
console.log('@loaded', invoice.id);

if (due.getDate() !== due.getUTCDate()) {
  console.warn('@shown-a-day-early');
}
Promise.resolve(invoice).then(({ id }) => console.log('@reminder-set', id));
