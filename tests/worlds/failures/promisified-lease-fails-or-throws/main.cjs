const { promisify } = require('node:util');
const leases = require('./leases.cjs');

const acquire = promisify((name, done) => leases.acquire(name, done));

async function elect() {
  let role = 'leader';
  try {
    await acquire('scheduler');
    console.log('@lease-won');
    console.log('@cron-started');
  } catch (error) {
    role = 'follower';
    console.warn('@lease-lost', error.message);
  }
  console.log('@role', role);
}

console.log('@electing');
elect();
console.log('@election-pending');
