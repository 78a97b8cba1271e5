it('reads', async () => {
  console.log('@reading');
  await require('node:fs/promises').readFile('package.json');
  console.log('@read');
});
it('goes on', () => {
  console.log('@next');
});
