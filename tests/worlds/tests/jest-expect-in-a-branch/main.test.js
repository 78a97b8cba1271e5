it('a branch that only asserts', () => {
  if (process.env.FIRE) expect(1).toBe(2);
  console.log('@after');
});
it('next', () => {
  console.log('@next');
});
