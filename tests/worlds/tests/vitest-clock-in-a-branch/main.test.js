import { test, vi } from 'vitest';

test('a branch that only moves the clock', () => {
  vi.useFakeTimers();
  setTimeout(() => console.log('@timer'), 10);
  if (process.env.FIRE) vi.advanceTimersByTime(10);
  console.log('@after');
  vi.useRealTimers();
});
