jest.useFakeTimers();
test('waits for a faked tick', async () => {
  console.log('@start');
  await new Promise(process.nextTick);
  console.log('@flushed');
}, 50);
test('waits for a real one', async () => {
  Promise.resolve().then(() => console.log('@job'));
  await new Promise(jest.requireActual('timers').setImmediate);
  console.log('@real');
});
