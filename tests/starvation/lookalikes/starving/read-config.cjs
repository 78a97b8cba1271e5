const fs = require('fs');
async function load() {
  let text;
  fs.readFile(__filename, 'utf8', (err, data) => { text = data; });
  while (text === undefined) await 0;
  return text;
}
