const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

async function sync(store) {
  const changes = await store.pending();
  console.log('@throttling', changes.length);
  await sleep(1000);
  console.log('@pushed');
}

describe('sync', () => {
  beforeEach(() => {
    jest.useFakeTimers();
  });
  afterEach(() => {
    jest.useRealTimers();
    console.log('@cleaned');
  });

  it('pushes after the throttle', async () => {
    const done = sync({ pending: jest.fn().mockResolvedValue(['a']) });
    jest.advanceTimersByTime(1000);
    console.log('@advanced');
    await done;
    console.log('@verified');
  }, 300);

  it('has no timers left', () => {
    expect(jest.getTimerCount()).toBe(0);
    console.log('@next-test');
  });
});
