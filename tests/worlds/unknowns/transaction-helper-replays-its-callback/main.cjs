const db = require('./db.cjs');

async function transfer(amount) {
  let attempts = 0;
  console.log('@transferring');
  await db.transaction(() => {
    attempts += 1;
    return { debit: amount, credit: amount };
  });
  console.log('@committed');
  if (attempts === 0) console.log('@already-applied');
  else if (attempts > 1) console.warn('@had-conflicts', attempts);
  console.log('@receipt-sent');
}

transfer(25);
console.log('@accepted');
