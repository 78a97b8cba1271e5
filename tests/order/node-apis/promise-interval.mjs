// runtimes: node-esm
import { setInterval, scheduler } from 'node:timers/promises';

const ruler = (round = 1) => round < 7 && queueMicrotask(() => (console.log('round', round), ruler(round + 1)));
let count = 0;
for await (const value of setInterval(20, 'beat')) {
  console.log(value, ++count);
  if (count === 2) {
    ruler();
    break;
  }
}
console.log('left');
const controller = new AbortController();
try {
  for await (const value of setInterval(20, 'again', { signal: controller.signal })) {
    console.log(value);
    setImmediate(() => (controller.abort(), ruler()));
  }
} catch (error) {
  console.log(error.name);
}
await scheduler.yield();
console.log('yielded');
