import {
  afterAll,
  afterEach,
  beforeAll,
  beforeEach,
  describe,
  expect,
  onTestFailed,
  onTestFinished,
  test,
} from 'vitest';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

beforeAll(() => {
  console.log('@all');
  return () => console.log('@all-clean');
});
afterAll(() => console.log('@after-all'));
beforeEach(() => () => console.log('@outer-clean'));
afterEach(() => console.log('@after-each'));
describe('inner', async () => {
  await sleep(10);
  console.log('@collected');
  beforeEach(async () => async () => console.log('@inner-clean'));
  test('finishes', (context) => {
    onTestFinished(() => console.log('@finished-1'));
    context.onTestFinished(() => console.log('@finished-2'));
    onTestFailed(() => console.log('@not-failed'));
    console.log('@body');
  });
  test('fails', () => {
    onTestFailed(() => console.log('@failed'));
    expect.soft(1).toBe(2);
    console.log('@soft');
  });
});
test('skips itself', ({ skip }) => {
  skip(false);
  console.log('@kept');
  skip();
  console.log('@skipped');
});
