test('prints nothing', () => {
  expect(process.env.SPEED).toMatch(/fast/);
});
test('is sure of its place', () => {
  console.log('@before');
  expect(process.env.SPEED).toBe('fast');
  console.log('@after');
});
test('moves up', () => {
  console.log('@last');
});
