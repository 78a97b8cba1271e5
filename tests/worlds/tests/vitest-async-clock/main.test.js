import { afterEach, beforeEach, test, vi } from 'vitest';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

const realImmediate = setImmediate;
beforeEach(() => {
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
});
test('by time', async () => {
  sleep(10)
    .then(() => console.log('@a'))
    .then(() => sleep(10))
    .then(() => console.log('@b'));
  setTimeout(() => console.log('@same-time'), 10);
  realImmediate(() => console.log('@real'));
  const moved = vi.advanceTimersByTimeAsync(20);
  realImmediate(() => console.log('@real-2'));
  console.log('@asked');
  await moved;
  console.log('@moved');
});
test('all', async () => {
  (async () => {
    await null;
    await sleep(5);
    console.log('@c');
    await sleep(5000);
    console.log('@d');
  })();
  await vi.runAllTimersAsync();
  console.log('@all');
});
test('pending and next', async () => {
  (async () => {
    await sleep(5);
    console.log('@e');
    await sleep(5);
    console.log('@f');
    await sleep(5);
    console.log('@g');
  })();
  await vi.runOnlyPendingTimersAsync();
  console.log('@pending');
  await vi.advanceTimersToNextTimerAsync();
  console.log('@next');
});
