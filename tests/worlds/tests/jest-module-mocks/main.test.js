const { load, name } = require('./api');
const { Store, save } = require('./store');
const { send } = require('./mail');
const { run } = require('./job');
const clock = require('./clock');
jest.mock('./api', () => {
  console.log('@factory');
  return { ...jest.requireActual('./api'), load: jest.fn(async () => 'mock') };
});
jest.mock('./store');
jest.mock('./mail');
jest.mock('./unused', () => console.log('@unused'), { virtual: true });
console.log('@top');
test('partial', async () => {
  if ((await load()) === 'mock' && name === 'api') console.log('@partial');
});
test('automatic', () => {
  if (save() === undefined && new Store().get() === undefined) console.log('@automatic');
  Store.mockImplementation(() => ({ get: () => console.log('@got') }));
  new Store().get();
});
test('manual', () => {
  if (send() === 'manual') console.log('@manual');
  if (require('pad')() === 'manual') console.log('@package');
});
test('a spy reaches importers', () => {
  jest.spyOn(clock, 'now').mockReturnValue(2);
  if (run() === 2) console.log('@spied');
});
test('later', () => {
  jest.isolateModules(() => {
    if (require('./job').run() === 1) console.log('@isolated');
  });
  if (require('./job').run() === 2) console.log('@back');
  jest.resetModules();
  jest.doMock('./clock', () => ({ now: () => 3 }));
  if (require('./job').run() === 3) console.log('@do-mock');
  require('./api');
});
