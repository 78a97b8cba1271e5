import { setTimeout as sleep } from 'node:timers/promises';

const args = process.argv.slice(2);
const dryRun = args.includes('--dry-run');
const verbose = args.some((arg) => arg === '-v' || arg === '--verbose');
const steps = ['add-orders-index', 'drop-legacy-carts'];

console.log('@planned', steps.length);
if (verbose) console.log('@steps', steps.join(', '));

if (dryRun) {
  console.log('@nothing-written');
} else {
  for (const step of steps) {
    await sleep(5);
    console.log('@applied', step);
  }
}
console.log('@finished');
