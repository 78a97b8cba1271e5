const { spawn } = require('node:child_process');

const child = spawn('sh', ['-c', process.env.SCRIPT]);
child.stdout.on('data', () => console.log('@data'));
child.stderr.on('data', () => console.log('@warning'));
child.on('close', () => console.log('@close'));
process.nextTick(() => console.log('@tick'));
