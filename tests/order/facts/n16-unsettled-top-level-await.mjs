// runtimes: node-esm
// The loop empties while the module still waits, which ends the process with code 13.
process.on('exit', (code) => console.log('exit', code));
setTimeout(() => console.log('timer'), 0);
console.log('waiting');
await new Promise(() => {});
console.log('resumed');
