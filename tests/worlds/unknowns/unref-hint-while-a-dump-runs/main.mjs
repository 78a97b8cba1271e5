import { execFile } from 'node:child_process';
import { promisify } from 'node:util';

const run = promisify(execFile);

const hint = setTimeout(() => console.log('@large-database'), 400);
hint.unref();

console.log('@dumping');
await run('sh', ['dump.sh']);
clearTimeout(hint);
console.log('@dumped');
setTimeout(() => console.log('@old-dumps-pruned'), 40);
