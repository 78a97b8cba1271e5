const { execFile } = require('node:child_process');

const seconds = process.env.CONVERT_SECONDS ?? '0';

const stallWarning = setTimeout(() => console.warn('@still-converting'), 400);
stallWarning.unref();

execFile('sleep', [seconds], () => {
  console.log('@converter-done');
  process.nextTick(() => console.log('@temp-files-removed'));
});

process.on('exit', () => console.log('@bye'));
console.log('@converting');
