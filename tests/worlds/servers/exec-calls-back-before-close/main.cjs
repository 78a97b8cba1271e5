const { exec } = require('node:child_process');

const child = exec(process.env.COMMAND, (error) => {
  if (error) console.log('@failed');
  else console.log('@done');
});
child.on('close', () => console.log('@close'));
child.on('exit', () => console.log('@exit'));
child.on('spawn', () => console.log('@spawn'));
