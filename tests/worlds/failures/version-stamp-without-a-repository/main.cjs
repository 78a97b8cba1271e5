const { execFileSync } = require('node:child_process');
const { writeFile } = require('node:fs');

function revision() {
  try {
    return execFileSync('sh', ['revision.sh'], { encoding: 'utf8' }).trim();
  } catch {
    console.warn('@no-repository');
    return 'dev';
  }
}

console.log('@stamping');
writeFile('VERSION', `1.4.0+${revision()}`, (error) => {
  if (error) return console.error('@stamp-failed', error.code);
  console.log('@stamped');
});
console.log('@writing');
