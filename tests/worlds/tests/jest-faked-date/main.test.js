const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

afterEach(() => {
  jest.useRealTimers();
});
test('elapsed', () => {
  jest.useFakeTimers();
  const [start, mark] = [Date.now(), performance.now()];
  jest.advanceTimersByTime(500);
  if (Date.now() - start === 500) console.log('@date-moved');
  if (performance.now() - mark === 500) console.log('@performance-moved');
});
test('set', () => {
  jest.useFakeTimers({ now: 1000 });
  setTimeout(() => {
    if (new Date().getTime() === 5100) console.log('@kept-its-delay');
  }, 100);
  jest.setSystemTime(5000);
  jest.advanceTimersByTime(100);
  jest.setSystemTime(new Date('2020-01-01T00:00:00Z'));
  expect(new Date().toISOString()).toBe('2020-01-01T00:00:00.000Z');
  expect(new Date()).toBeInstanceOf(Date);
  console.log('@set');
});
test('a real timer outlives the fake clock', async () => {
  const real = sleep(30).then(() => console.log('@real'));
  jest.useFakeTimers();
  jest.advanceTimersByTime(100);
  console.log('@faked');
  await real;
});
