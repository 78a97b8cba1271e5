const { execFile } = require('node:child_process');
const { promisify } = require('node:util');

const run = promisify(execFile);

async function main() {
  console.log('@linting');
  try {
    await run('sh', ['lint.sh']);
    console.log('@lint-clean');
  } catch (error) {
    console.error('@lint-failed', error.code);
    console.error('@commit-blocked');
    process.exitCode = 1;
  }
}

main().then(() => console.log('@hook-over'));
console.log('@hook-started');
