import { expect, test, vi } from 'vitest';

test('polls', async () => {
  let ready = false;
  setTimeout(() => {
    console.log('@ready');
    ready = true;
  }, 75);
  await vi.waitFor(() => {
    console.log('@try');
    expect(ready).toBe(true);
  });
  console.log('@waited');
});
test('moves a fake clock', async () => {
  vi.useFakeTimers();
  let ready = false;
  setTimeout(() => {
    console.log('@fake');
    ready = true;
  }, 100);
  await vi.waitUntil(() => ready);
  console.log('@until');
  vi.useRealTimers();
});
test('gives up', async () => {
  await vi.waitFor(() => expect(1).toBe(2), { timeout: 80 }).catch(() => console.log('@gave-up'));
});
test('expect.poll', async () => {
  let count = 0;
  await expect
    .poll(() => {
      console.log('@poll');
      return ++count;
    })
    .toBe(2);
  console.log('@polled');
});
