import { mock, test } from 'node:test';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

test('awaits a mocked timer', async () => {
  mock.timers.enable();
  console.log('@start');
  await sleep(10);
  console.log('@slept');
});
test('never starts', () => console.log('@next'));
