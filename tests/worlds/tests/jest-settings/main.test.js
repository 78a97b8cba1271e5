const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

const shared = jest.fn(() => {
  console.log('@kept');
});
test('silences the console', async () => {
  console.log('@first');
  jest.spyOn(console, 'log').mockImplementation(() => {});
  await sleep(150);
  console.log('@late');
});
test('finds it restored', async () => {
  shared();
  console.log('@restored');
  await sleep(200);
  console.log('@later');
}, 1000);
