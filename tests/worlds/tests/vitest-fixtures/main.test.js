import { beforeEach, test } from 'vitest';

const withCart = test.extend({
  cart: async ({}, use) => {
    await use([]);
  },
});
beforeEach(() => console.log('@each'));
withCart('has one', ({ cart }) => {
  cart.push(1);
  console.log('@body');
});
