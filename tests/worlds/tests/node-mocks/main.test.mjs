import { test } from 'node:test';
import timers, { setTimeout as real } from 'node:timers/promises';
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

test('functions', (t) => {
  const greet = t.mock.fn(
    () => console.log('@original'),
    () => console.log('@stand-in'),
    { times: 1 },
  );
  greet();
  greet();
  if (greet.mock.callCount() === 2) console.log('@counted');
  t.mock.method(console, 'log', () => {});
  console.log('@silenced');
});
test('timers', async (t) => {
  t.mock.timers.enable({ now: 1000 });
  setTimeout(() => {
    if (Date.now() === 1050) console.log('@jumped');
    setTimeout(() => console.log('@nested'), 10);
  }, 10);
  setImmediate(() => console.log('@immediate'));
  const beat = setInterval(() => console.log('@beat'), 20);
  timers.setTimeout(30).then(() => console.log('@promised'));
  t.mock.timers.tick(50);
  clearInterval(beat);
  console.log('@ticked');
  await real(5);
  t.mock.timers.tick(10);
});
test('runAll stops at the last slot', (t) => {
  t.mock.timers.enable({ apis: ['setTimeout'] });
  setTimeout(() => console.log('@hundred'), 100);
  setTimeout(() => console.log('@three-hundred'), 300);
  setTimeout(() => console.log('@two-hundred'), 200);
  t.mock.timers.runAll();
});
test('real again', async (t) => {
  let n = 0;
  await t.waitFor(() => {
    console.log('@try');
    t.assert.equal(++n, 2);
  });
  await sleep(5);
  console.log('@real');
});
