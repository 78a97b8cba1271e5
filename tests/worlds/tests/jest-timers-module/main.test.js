const timers = require('node:timers/promises');
test('the module stays real', async () => {
  jest.useFakeTimers({ doNotFake: ['nextTick'] });
  const real = timers.setTimeout(60).then(() => console.log('@module'));
  process.nextTick(() => console.log('@tick'));
  await jest.advanceTimersByTimeAsync(1000);
  console.log('@advanced');
  await real;
  jest.spyOn(globalThis, 'setTimeout');
  setTimeout(() => console.log('@spied'), 5);
  expect(setTimeout).toHaveBeenLastCalledWith(expect.any(Function), 5);
  jest.runAllTimers();
});
