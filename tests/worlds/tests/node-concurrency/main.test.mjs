import { afterEach, describe, it, test } from 'node:test';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

describe('two at once', { concurrency: 2 }, () => {
  afterEach(() => console.log('@after-each'));
  it('a', async () => {
    console.log('@a');
    await sleep(150);
    console.log('@a-done');
  });
  it('b', async () => {
    console.log('@b');
    await sleep(40);
    console.log('@b-done');
  });
  it('c', async () => {
    console.log('@c');
    await sleep(40);
    console.log('@c-done');
  });
});
describe('is built later', async () => {
  await sleep(10);
  console.log('@built');
  it('d', () => console.log('@d'));
});
await test('awaited', () => console.log('@awaited'));
console.log('@between');
test('last', () => console.log('@last'));
