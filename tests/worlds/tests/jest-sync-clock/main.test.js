beforeEach(() => {
  jest.useFakeTimers();
});
afterEach(() => {
  jest.useRealTimers();
});
test('orders by deadline', () => {
  setTimeout(() => {
    console.log('@ten');
    setTimeout(() => console.log('@nested'), 0);
    setImmediate(() => console.log('@nested-immediate'));
  }, 10);
  setTimeout(() => console.log('@zero'));
  setImmediate(() => console.log('@immediate'));
  const cleared = setTimeout(() => console.log('@cleared'), 5);
  clearTimeout(cleared);
  jest.advanceTimersByTime(10);
  console.log('@at-ten');
  jest.advanceTimersByTime(1);
  if (jest.getTimerCount() === 0) console.log('@empty');
});
test('pending only', () => {
  const interval = setInterval(() => console.log('@beat'), 40);
  setTimeout(() => {
    console.log('@hundred');
    setTimeout(() => console.log('@later'), 30);
  }, 100);
  jest.runOnlyPendingTimers();
  console.log('@pending-run');
  jest.advanceTimersToNextTimer();
  clearInterval(interval);
  console.log('@stepped');
  jest.runAllTimers();
  setTimeout(() => console.log('@dropped'), 1);
  jest.clearAllTimers();
  jest.runAllTimers();
});
test('ticks and microtasks', async () => {
  process.nextTick(() => console.log('@tick'));
  queueMicrotask(() => console.log('@microtask'));
  await Promise.resolve();
  console.log('@awaited');
  jest.runAllTicks();
  console.log('@ran-ticks');
});
test('a timer that throws', () => {
  setTimeout(() => {
    throw new Error('no');
  }, 1);
  setTimeout(() => console.log('@still'), 2);
  expect(() => jest.advanceTimersByTime(5)).toThrow('no');
  console.log('@thrown');
});
