import { expect, test } from 'vitest';

test('is read by a comparison', () => {
  const box = {
    get size() {
      console.log('@read');
      return 1;
    },
  };
  console.log('@before');
  expect(box).toEqual({ size: 1 });
  console.log('@after');
});
