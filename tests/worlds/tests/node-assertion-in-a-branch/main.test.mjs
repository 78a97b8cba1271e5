import { it } from 'node:test';

it('a branch that only fails', () => {
  if (process.env.FIRE) it.length.toFixed(-1);
  console.log('@after');
});
it('next', () => {
  console.log('@next');
});
