// runtimes: node-cjs node-esm
process.on('uncaughtException', (error) => console.log('handler', error.message));
setImmediate(() => {
  process.nextTick(() => console.log('tick'));
  throw new Error('immediate');
});
setImmediate(() => console.log('second immediate'));
