const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

test.each([1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12])('prints nothing', (n) => {
  expect(process.env.SPEED + n).toMatch(/fast/);
  expect(Math.random()).toBeLessThan(1);
  expect({ at: Date.now() }).toEqual({ at: expect.any(Number) });
});
test('keeps its numbers', async () => {
  setTimeout(() => console.log('@timer'), 10);
  console.log('@body');
  await sleep(40);
});
