const fs = require('node:fs');

let first;
for (let i = 0; i < 10; i++) {
  fs.readFile(__filename, () => {
    first ??= i;
  });
}

console.log('@started');
process.on('exit', () => console.log('@exited'));
