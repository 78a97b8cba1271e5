let poll;
afterAll(() => clearInterval(poll));
test('polls for ever', async () => {
  poll = setInterval(() => {}, 10);
  console.log('@start');
  await new Promise(() => {});
}, 300);
test('goes on', () => {
  console.log('@next');
});
