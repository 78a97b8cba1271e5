// runtimes: node-cjs node-esm
process.on('uncaughtException', (error) => console.log('handler', error.message));
setImmediate(() => console.log('immediate'));
setTimeout(() => console.log('timer'), 50);
process.nextTick(() => {
  throw new Error('tick');
});
process.nextTick(() => console.log('second tick'));
Promise.resolve().then(() => console.log('microtask'));
