import { test } from 'node:test';
test('x', async (t) => {
  t.mock.timers.enable();
  const sleep = (ms) => new Promise((r) => setTimeout(r, ms));
  let done = false;
  sleep(100).then().then().then(() => (done = true));
  t.mock.timers.tick(100);
  while (!done) await Promise.resolve();
});
