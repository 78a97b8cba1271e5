import { test, vi } from 'vitest';
import { readFile } from 'node:fs/promises';
import { existsSync } from 'node:fs';
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

vi.mock('node:fs/promises', () => ({ readFile: vi.fn().mockResolvedValue('text') }));
vi.mock('node:fs');
test('reads at once', async () => {
  const timer = sleep(0).then(() => console.log('@timer'));
  vi.mocked(existsSync).mockReturnValue(true);
  if (existsSync('x') && (await readFile('x')) === 'text') console.log('@read');
  await timer;
});
