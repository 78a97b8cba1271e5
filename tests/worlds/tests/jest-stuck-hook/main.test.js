const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

describe('stuck', () => {
  beforeEach(async () => {
    jest.useFakeTimers();
    console.log('@seeding');
    await sleep(10);
    console.log('@seeded');
  }, 50);
  afterEach(() => {
    jest.useRealTimers();
    console.log('@restored');
  });
  test('one', () => {
    console.log('@one');
  });
});
test('two', async () => {
  await sleep(5);
  console.log('@two');
});
