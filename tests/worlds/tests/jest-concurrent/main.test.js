const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

beforeEach(() => {
  console.log('@each');
});
test.concurrent('slow', async () => {
  console.log('@slow');
  await sleep(120);
  console.log('@slow-done');
});
test.concurrent('fast', async () => {
  console.log('@fast');
  await sleep(40);
  console.log('@fast-done');
});
test('alone', () => {
  console.log('@alone');
});
test.concurrent('late', async () => {
  console.log('@late');
  await sleep(80);
  console.log('@late-done');
});
afterAll(() => {
  console.log('@end');
});
