const { createWriteStream } = require('node:fs');

exports.writeRows = async function writeRows(path, rows) {
  const out = createWriteStream(path, { highWaterMark: 16 });
  let congested = false;
  out.on('drain', () => {
    congested = false;
  });

  for (const row of rows) {
    if (!out.write(`${row.join(',')}\n`)) congested = true;
    while (congested) {
      await new Promise((resume) => process.nextTick(resume));
    }
  }
  out.end();
};
