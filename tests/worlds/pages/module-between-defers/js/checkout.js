import { subtotal } from './totals.js';

const rows = document.querySelectorAll('#basket li');
let discount = 0;

async function refresh() {
  const cents = (await subtotal(rows)) - discount;
  console.log('@total', window.formatMoney(cents));
}

document.addEventListener('coupon:applied', ({ detail }) => {
  discount = detail.cents;
  refresh();
  console.log('@discounted');
});
document.addEventListener('DOMContentLoaded', () => {
  if (window.Coupons) console.log('@coupon-field-shown');
  console.log('@pay-enabled');
});

if (!window.Coupons) console.log('@coupons-pending');
refresh();
console.log('@checkout', rows.length);
