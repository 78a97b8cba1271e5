const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

test('results', async () => {
  const load = jest
    .fn(() => console.log('@given'))
    .mockImplementationOnce(() => console.log('@once'))
    .mockReturnValueOnce(1);
  load();
  load();
  load();
  expect(load).toHaveBeenCalledTimes(3);
  load.mockReset();
  load();
  const save = jest.fn().mockResolvedValueOnce(1).mockRejectedValue(new Error('no'));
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
  const spy = jest.spyOn(shop, 'open');
  shop.open();
  spy.mockImplementation(() => console.log('@fake'));
  shop.open();
  jest.restoreAllMocks();
  shop.open();
  const Cart = jest.fn(function () {
    this.size = 2;
  });
  if (new Cart().size === 2) console.log('@constructed');
});
const shared = jest.fn();
test('calls one', () => {
  shared();
});
test('finds it cleared or not', () => {
  if (shared.mock.calls.length === 0) console.log('@cleared');
  else console.log('@kept');
});
test('console', () => {
  const log = jest.spyOn(console, 'log');
  console.log('@passed-through');
  log.mockImplementation(() => {});
  console.log('@silenced');
  expect(log).toHaveBeenCalledWith('@' + 'silenced');
  log.mockRestore();
  console.log('@restored');
});
