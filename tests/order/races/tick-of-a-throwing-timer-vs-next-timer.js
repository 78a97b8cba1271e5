// runtimes: node-cjs node-esm
// The throw skips the drain, so the tick waits if the next timer is due in the same pass.
process.on('uncaughtException', () => console.log('uncaught'));
setTimeout(() => {
  process.nextTick(() => console.log('tick'));
  throw new Error('from the timer');
}, 10);
setTimeout(() => console.log('next timer'), 10);
process.on('exit', () => console.log('exit'));
