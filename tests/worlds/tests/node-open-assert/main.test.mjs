import { test } from 'node:test';
import assert from 'node:assert/strict';
test('asserts', () => {
  console.log('@before');
  assert.equal(process.env.SPEED, 'fast');
  console.log('@after');
});
test('last', () => console.log('@last'));
