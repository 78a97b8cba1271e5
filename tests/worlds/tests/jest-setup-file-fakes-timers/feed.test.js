test('refreshes', () => {
  setTimeout(() => console.log('@refreshed'), 1000);
  jest.runAllTimers();
  console.log('@advanced');
});
