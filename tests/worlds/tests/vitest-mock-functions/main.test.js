import { expect, test, vi } from 'vitest';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

test('results', async () => {
  const load = vi
    .fn(() => console.log('@given'))
    .mockImplementationOnce(() => console.log('@once'))
    .mockReturnValueOnce(1);
  load();
  load();
  load();
  expect(load).toHaveBeenCalledTimes(3);
  load.mockReset();
  load();
  const save = vi.fn().mockResolvedValueOnce(1).mockRejectedValue(new Error('no'));
  save().then(() => console.log('@resolved'));
  save().catch(() => console.log('@rejected'));
  Promise.resolve().then(() => console.log('@plain'));
  await sleep(1);
  save.mock.calls.forEach(() => console.log('@call'));
});
test('spies', () => {
  const shop = {
    open() {
      console.log('@real');
    },
  };
  const spy = vi.spyOn(shop, 'open');
  shop.open();
  spy.mockImplementation(() => console.log('@fake'));
  shop.open();
  vi.restoreAllMocks();
  shop.open();
  const Cart = vi.fn(function () {
    this.size = 2;
  });
  if (new Cart().size === 2) console.log('@constructed');
});
const shared = vi.fn();
test('calls one', () => {
  shared();
});
test('finds it cleared or not', () => {
  if (shared.mock.calls.length === 0) console.log('@cleared');
  else console.log('@kept');
});
test('console', () => {
  const log = vi.spyOn(console, 'log');
  console.log('@passed-through');
  log.mockImplementation(() => {});
  console.log('@silenced');
  expect(log).toHaveBeenCalledWith('@' + 'silenced');
  log.mockRestore();
  console.log('@restored');
});
