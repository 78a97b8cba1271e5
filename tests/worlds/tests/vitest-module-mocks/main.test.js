import { test, vi } from 'vitest';
import { load, name } from './api.js';
import { Store, save } from './store.js';
import { send } from './mail.js';
import * as clock from './clock.js';
import { run } from './job.js';
const { hoisted } = vi.hoisted(() => {
  console.log('@hoisted');
  return { hoisted: vi.fn(async () => 'mock') };
});
vi.mock('./api.js', async (importOriginal) => ({ ...(await importOriginal()), load: hoisted }));
vi.mock('./store.js');
vi.mock('./mail.js');
console.log('@top');
test('partial', async () => {
  if ((await load()) === 'mock' && name === 'api') console.log('@partial');
});
test('automatic', () => {
  if (save() === undefined && new Store().get() === undefined) console.log('@automatic');
  vi.mocked(save).mockImplementation(() => console.log('@saved'));
  save();
});
test('manual', () => {
  if (send() === 'manual') console.log('@manual');
});
test('a spy reaches importers', () => {
  vi.spyOn(clock, 'now').mockReturnValue(2);
  if (run() === 2) console.log('@spied');
});
test('later', async () => {
  vi.resetModules();
  vi.doMock('./clock.js', () => ({ now: () => 3 }));
  if ((await import('./job.js')).run() === 3) console.log('@do-mock');
  if ((await vi.importActual('./store.js')).save() === 'real') console.log('@actual');
});
