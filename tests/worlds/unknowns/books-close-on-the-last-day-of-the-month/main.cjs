const today = new Date();
const tomorrow = new Date(today);
tomorrow.setUTCDate(today.getUTCDate() + 1);

async function closeMonth() {
  console.log('@closing-month');
  await null;
  if (tomorrow.toISOString().slice(5, 10) === '01-01') console.log('@closing-year');
}

async function nightly() {
  console.log('@posting-entries');
  if (tomorrow.getUTCMonth() !== today.getUTCMonth()) await closeMonth();
  console.log('@ledger-locked');
}

nightly();
console.log('@scheduled');
