import { test, vi } from 'vitest';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

test('moves with the real one', async () => {
  vi.useFakeTimers({ shouldAdvanceTime: true });
  setTimeout(() => console.log('@first'), 30);
  await sleep(70);
  console.log('@slept');
  vi.useRealTimers();
});
test('fakes some', async () => {
  vi.useFakeTimers({ toFake: ['setInterval'] });
  setInterval(() => console.log('@faked'), 1);
  await sleep(20);
  console.log('@real');
  vi.useRealTimers();
});
test('only the date', async () => {
  vi.setSystemTime(0);
  await sleep(5);
  if (Date.now() === 0) console.log('@frozen');
  vi.useRealTimers();
});
test('stubs', () => {
  vi.stubGlobal('answer', 42);
  vi.stubEnv('LEVEL', 'high');
  if (globalThis.answer === 42 && process.env.LEVEL === 'high') console.log('@stubbed');
});
