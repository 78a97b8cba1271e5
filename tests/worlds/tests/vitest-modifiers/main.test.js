import { describe, expect, test } from 'vitest';

let tries = 0;
test('retries', { retry: 3 }, () => {
  console.log('@try');
  expect(++tries).toBe(2);
});
test('repeats', { repeats: 1 }, () => {
  console.log('@repeat');
});
test.fails('fails', () => {
  console.log('@fails');
  expect(1).toBe(2);
  console.log('@unreached');
});
test.skipIf(true)('skipIf', () => console.log('@skip-if'));
test.runIf(1)('runIf', () => console.log('@run-if'));
test.for([[1, 2]])('for', ([a, b], { expect }) => {
  expect(a + b).toBe(3);
  console.log('@for');
});
test('an option', { skip: true }, () => console.log('@option'));
describe('a timeout for all', { timeout: 40 }, () => {
  test('is stuck', () => new Promise(() => console.log('@stuck')));
});
describe.concurrent('together', () => {
  test('a', async () => {
    console.log('@a');
    await null;
    console.log('@a2');
  });
  test('b', async () => {
    console.log('@b');
    await null;
    console.log('@b2');
  });
});
