import initial, { count, increment } from './counter.mjs';
import * as counter from './counter.mjs';

const { count: copied } = counter;
increment();
console.log('sync', count, counter.count, copied, initial);
queueMicrotask(increment);
await null;
console.log('after a microtask', count);
setTimeout(increment, 0);
setTimeout(() => console.log('after a timer', count, counter.count, copied, initial), 0);
try {
  counter.count = 10;
} catch (error) {
  console.log('read-only', error.name);
}
