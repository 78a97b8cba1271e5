import { afterEach, expect, test, vi } from 'vitest';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

afterEach(() => {
  vi.useRealTimers();
});
test('elapsed', () => {
  vi.useFakeTimers();
  const [start, mark] = [Date.now(), performance.now()];
  vi.advanceTimersByTime(500);
  if (Date.now() - start === 500) console.log('@date-moved');
  if (performance.now() - mark === 500) console.log('@performance-moved');
});
test('set', () => {
  vi.useFakeTimers({ now: 1000 });
  setTimeout(() => {
    if (new Date().getTime() === 5100) console.log('@kept-its-delay');
  }, 100);
  vi.setSystemTime(5000);
  vi.advanceTimersByTime(100);
  vi.setSystemTime(new Date('2020-01-01T00:00:00Z'));
  expect(new Date().toISOString()).toBe('2020-01-01T00:00:00.000Z');
  expect(new Date()).toBeInstanceOf(Date);
  console.log('@set');
});
test('a real timer outlives the fake clock', async () => {
  const real = sleep(30).then(() => console.log('@real'));
  vi.useFakeTimers();
  vi.advanceTimersByTime(100);
  console.log('@faked');
  await real;
});
