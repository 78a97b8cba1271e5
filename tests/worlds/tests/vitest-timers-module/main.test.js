import { test, vi } from 'vitest';
import { setTimeout as named } from 'node:timers/promises';
import timers from 'node:timers/promises';
test('a named import stays real', async () => {
  vi.useFakeTimers();
  const real = named(20).then(() => console.log('@named'));
  timers.setTimeout(1000).then(() => console.log('@through-the-module'));
  await vi.advanceTimersByTimeAsync(1000);
  console.log('@advanced');
  await real;
  vi.useRealTimers();
});
