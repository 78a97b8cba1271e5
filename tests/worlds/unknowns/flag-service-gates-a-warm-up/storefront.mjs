import { isEnabled } from './flags.mjs';

async function warmCache() {
  await new Promise((resolve) => setTimeout(resolve, 150));
  console.log('@cache-warm');
}

async function start() {
  console.log('@starting');
  if (isEnabled('warm-cache')) await warmCache();
  isEnabled('new-search') && console.log('@search-v2');
  console.log('@open');
}

start();
setTimeout(() => console.log('@first-probe'), 30);
console.log('@scheduled');
