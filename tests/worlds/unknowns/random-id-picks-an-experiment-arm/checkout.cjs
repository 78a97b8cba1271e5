const crypto = require('node:crypto');

const visitor = crypto.randomUUID();
const bucket = parseInt(visitor.slice(0, 2), 16) % 100;

async function oneStepCheckout() {
  await null;
  console.log('@one-step-form');
}

function classicCheckout() {
  console.log('@address-form');
  console.log('@payment-form');
}

console.log('@visitor', visitor);
if (bucket < 20) oneStepCheckout();
else classicCheckout();
console.log('@exposure-logged');
