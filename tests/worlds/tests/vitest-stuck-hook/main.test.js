import { afterEach, beforeEach, describe, test, vi } from 'vitest';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

describe('stuck', () => {
  beforeEach(async () => {
    vi.useFakeTimers();
    console.log('@seeding');
    await sleep(10);
    console.log('@seeded');
  }, 50);
  afterEach(() => {
    vi.useRealTimers();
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
