const { spawn } = require('node:child_process');

const child = spawn('sh', ['-c', process.env.SCRIPT]);
child.on('exit', () => process.nextTick(() => console.log('@tick')));
child.on('close', () => console.log('@close'));
