// runtimes: node-esm
// The continuation runs in the drain after its timer, and a signal costs extra rounds.
import { scheduler, setTimeout as sleep } from 'node:timers/promises';

setTimeout(() => console.log('callback before'), 20);
sleep(20).then(() => console.log('sleep'));
scheduler.wait(20).then(() => console.log('wait'));
await new Promise((resolve) => setTimeout(resolve, 20));
console.log('callback after');

setImmediate(() => console.log('immediate before'));
const yielded = scheduler.yield();
setImmediate(() => console.log('immediate after'));
await yielded;
console.log('yield');

// The abort comes from a microtask, so that the ruler can count the rounds that it takes.
await sleep(50);
const controller = new AbortController();
sleep(1000, null, { signal: controller.signal }).catch((error) => console.log(error.name));
sleep(1, null, 'not options').catch((error) => console.log(error.code));
controller.abort();
for (let round = 1; round <= 6; round++) {
  await null;
  console.log('round', round);
}
