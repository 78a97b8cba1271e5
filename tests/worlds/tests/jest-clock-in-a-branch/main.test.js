test('a branch that only moves the clock', () => {
  jest.useFakeTimers();
  setTimeout(() => console.log('@timer'), 10);
  if (process.env.FIRE) jest.advanceTimersByTime(10);
  console.log('@after');
  jest.useRealTimers();
});
