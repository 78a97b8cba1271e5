import { afterEach, test, vi } from 'vitest';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

afterEach(() => {
  vi.restoreAllMocks();
});
test('takes no task', async () => {
  vi.spyOn(globalThis, 'fetch').mockResolvedValue({ ok: true, json: async () => ({ id: 1 }) });
  vi.spyOn(Math, 'random').mockReturnValue(0.9);
  vi.spyOn(Date, 'now').mockReturnValue(5);
  const timer = sleep(0).then(() => console.log('@timer'));
  const body = await (await fetch('/user')).json();
  if (body.id === 1 && Math.random() > 0.5 && Date.now() === 5) console.log('@loaded');
  await timer;
});
