const { spawn } = require('node:child_process');

const child = spawn(process.execPath, ['--version']);
let output = '';
child.stdout.on('data', (chunk) => (output += chunk));
child.stdout.on('end', () => console.log('@end'));
child.on('close', () => console.log('@close', output));
setImmediate(() => {});
process.nextTick(() => console.log('@tick'));
