test('a missing file', async () => {
  const { readFileSync, promises } = require('node:fs');
  console.log('@start');
  expect(() => readFileSync('absent')).toThrow();
  await expect(promises.readFile('absent')).rejects.toThrow(/ENOENT/);
  console.log('@refused');
});
