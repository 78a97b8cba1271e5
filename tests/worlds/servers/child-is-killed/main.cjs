const { spawn } = require('node:child_process');

const child = spawn(process.execPath, ['-e', 'setTimeout(() => {}, 5000)'], { stdio: 'ignore' });
child.on('spawn', () => {
  child.kill();
  if (child.killed && child.exitCode === null) console.log('@killed');
});
child.on('exit', () => process.nextTick(() => console.log('@tick')));
child.on('close', () => console.log('@close'));
