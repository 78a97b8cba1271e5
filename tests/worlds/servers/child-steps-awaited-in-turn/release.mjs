import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const run = promisify(execFile);

async function release() {
  console.log('@linting');
  try {
    await run(process.execPath, ['scripts/lint.cjs']);
    console.log('@linted');
    const { stdout } = await run(process.execPath, ['scripts/pack.cjs']);
    console.log('@packed', stdout);
  } catch (error) {
    console.error('@failed', error.code);
  }
}

release().then(() => console.log('@done'));
queueMicrotask(() => console.log('@lock-taken'));
console.log('@started');
