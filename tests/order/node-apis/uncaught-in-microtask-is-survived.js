// runtimes: node-cjs node-esm
process.on('uncaughtException', (error) => console.log('handler', error.message));
setImmediate(() => console.log('immediate'));
queueMicrotask(() => {
  throw new Error('microtask');
});
queueMicrotask(() => console.log('second microtask'));
process.nextTick(() => console.log('tick'));
