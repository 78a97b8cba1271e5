import { afterEach, beforeEach, expect, test, vi } from 'vitest';

beforeEach(() => {
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
});
test('orders by deadline', () => {
  setTimeout(() => {
    console.log('@ten');
    setTimeout(() => console.log('@nested'), 0);
    setImmediate(() => console.log('@nested-immediate'));
  }, 10);
  setTimeout(() => console.log('@zero'));
  setImmediate(() => console.log('@immediate'));
  const cleared = setTimeout(() => console.log('@cleared'), 5);
  clearTimeout(cleared);
  vi.advanceTimersByTime(10);
  console.log('@at-ten');
  vi.advanceTimersByTime(1);
  if (vi.getTimerCount() === 0) console.log('@empty');
});
test('pending only', () => {
  const interval = setInterval(() => console.log('@beat'), 40);
  setTimeout(() => {
    console.log('@hundred');
    setTimeout(() => console.log('@later'), 30);
  }, 100);
  vi.runOnlyPendingTimers();
  console.log('@pending-run');
  vi.advanceTimersToNextTimer();
  clearInterval(interval);
  console.log('@stepped');
  vi.runAllTimers();
  setTimeout(() => console.log('@dropped'), 1);
  vi.clearAllTimers();
  vi.runAllTimers();
});
test('ticks and microtasks', async () => {
  process.nextTick(() => console.log('@tick'));
  queueMicrotask(() => console.log('@microtask'));
  await Promise.resolve();
  console.log('@awaited');
  vi.runAllTicks();
  console.log('@ran-ticks');
});
test('a timer that throws', () => {
  setTimeout(() => {
    throw new Error('no');
  }, 1);
  setTimeout(() => console.log('@still'), 2);
  expect(() => vi.advanceTimersByTime(5)).toThrow('no');
  console.log('@thrown');
});
