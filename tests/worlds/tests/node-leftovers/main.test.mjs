import { afterEach, it } from 'node:test';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

Promise.resolve().then(() => console.log('@top-job'));
process.nextTick(() => console.log('@top-tick'));
console.log('@top');
afterEach(() => {
  console.log('@after-each');
});
it('leaves microtasks, a tick and an immediate', () => {
  Promise.resolve().then(() => console.log('@job'));
  process.nextTick(() => console.log('@tick'));
  setImmediate(() => console.log('@immediate'));
  setTimeout(() => console.log('@timer'), 150);
  console.log('@first');
});
it('is synchronous', () => {
  console.log('@second');
});
it('waits', async () => {
  console.log('@third');
  await sleep(300);
  console.log('@waited');
});
