import { assert, expect, test } from 'vitest';

test('chains', () => {
  expect({ a: 1 }).to.deep.equal({ a: 1 });
  expect(true).to.be.true;
  expect([1]).to.have.lengthOf(1);
  assert.equal(1, '1');
  console.log('@held');
  expect(1).to.not.equal(1);
  console.log('@unreached');
});
test('assert', () => {
  assert(true);
  console.log('@asserted');
  assert.strictEqual(1, 2);
  console.log('@unreached-too');
});
test('last', () => console.log('@last'));
