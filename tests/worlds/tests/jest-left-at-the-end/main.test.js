test('ends at once', () => {
  Promise.resolve().then(() => console.log('@job'));
  process.nextTick(() => console.log('@tick'));
  setTimeout(() => console.log('@timer'), 0);
  console.log('@body');
});
