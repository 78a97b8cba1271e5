import { after, afterEach, before, beforeEach, describe, it, test } from 'node:test';
import assert from 'node:assert';
const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

describe('a broken before', () => {
  before(() => {
    console.log('@before');
    throw new Error('no');
  });
  after(() => console.log('@after'));
  it('one', () => console.log('@one'));
});
describe('a broken beforeEach', () => {
  beforeEach(() => {
    console.log('@each');
    throw new Error('no');
  });
  afterEach(() => console.log('@after-each'));
  it('two', () => console.log('@two'));
  it('three', () => console.log('@three'));
});
describe.skip('skipped', () => {
  console.log('@skipped-body');
});
test('asserts', () => {
  console.log('@asserts');
  assert.equal(1, 2);
  console.log('@unreached');
});
test('times out', { timeout: 40 }, async () => {
  await sleep(120);
  console.log('@late');
});
test('goes on', async () => {
  console.log('@next');
  await sleep(160);
  console.log('@waited');
});
test('throws in a timer', async () => {
  setTimeout(() => {
    throw new Error('no');
  }, 10);
  await sleep(80);
  console.log('@cut-short');
});
test('leaves an error', () => {
  console.log('@leaves');
  setTimeout(() => {
    throw new Error('no');
  }, 10);
});
test('is not blamed', async () => {
  await sleep(140);
  console.log('@not-blamed');
});
test('last', () => console.log('@last'));
