const { spawn } = require('node:child_process');

const child = spawn(process.env.TOOL, ['--version']);
child.on('spawn', () => console.log('@spawn'));
child.on('error', () => console.log('@error'));
child.on('close', () => console.log('@close'));
Promise.resolve().then(() => console.log('@promise'));
console.log('@launched');
