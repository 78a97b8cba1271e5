const today = new Date();
const ledger = { nextNumber: 418 };

async function openFiscalYear() {
  console.log('@archiving');
  await Promise.resolve();
  ledger.nextNumber = 1;
  console.log('@numbering-reset');
}

console.log('@invoicing');
if (today.getMonth() === 3 && today.getDate() === 1) await openFiscalYear();
console.log('@invoice', ledger.nextNumber);
setTimeout(() => console.log('@mailed'), 40);
