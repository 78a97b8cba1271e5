import { expect, test } from 'vitest';

test('a snapshot', () => {
  console.log('@before');
  expect({ a: 1 }).toMatchSnapshot();
  console.log('@after');
});
test('last', () => console.log('@last'));
