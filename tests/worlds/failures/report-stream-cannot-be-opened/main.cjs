const { createWriteStream } = require('node:fs');

const report = createWriteStream('reports/daily.csv');
report.on('finish', () => console.log('@flushed'));
report.on('error', (error) => console.error('@write-failed', error.code));
report.on('close', () => console.log('@closed'));

report.write('day,total\n');
report.end('monday,12\n', (error) => {
  if (!error) console.log('@report-complete');
});
console.log('@rows-queued');
