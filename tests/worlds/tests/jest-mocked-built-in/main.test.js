jest.mock('fs');
const fs = require('node:fs');
test('reads at once', async () => {
  fs.readFile.mockImplementation((path, done) => done(null, 'text'));
  fs.readFile('x', () => console.log('@read'));
  console.log('@asked');
});
