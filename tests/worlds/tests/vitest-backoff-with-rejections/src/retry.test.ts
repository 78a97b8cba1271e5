import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { retry } from './retry';

beforeEach(() => {
  vi.useFakeTimers();
});
afterEach(() => {
  vi.useRealTimers();
  console.log('@real-clock');
});

it('succeeds at the third attempt', async () => {
  const job = vi.fn().mockRejectedValueOnce(new Error('503')).mockRejectedValueOnce(new Error('503')).mockResolvedValue('ok');
  const result = retry(job, (attempt) => console.log('@retrying', attempt)).then((value) => {
    console.log('@succeeded');
    return value;
  });
  console.log('@started');

  await vi.advanceTimersByTimeAsync(499);
  console.log('@still-waiting');
  await vi.runAllTimersAsync();
  console.log('@drained');
  await expect(result).resolves.toBe('ok');
  expect(job).toHaveBeenCalledTimes(3);
});
