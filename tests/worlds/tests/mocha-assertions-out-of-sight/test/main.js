const { expect } = require('checks');
it('may fail', () => {
  console.log('@before');
  expect(process.env.SPEED).toBe('fast');
  console.log('@after');
});
it('moves up', () => {
  console.log('@last');
});
