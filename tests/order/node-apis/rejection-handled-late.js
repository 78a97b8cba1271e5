// runtimes: node-cjs node-esm
process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  process.nextTick(() => console.log('tick after', reason));
});
process.on('rejectionHandled', (promise) => console.log('handled', promise === first));
const first = Promise.reject('first');
Promise.reject('second');
setTimeout(() => {
  first.catch(() => console.log('caught'));
  process.nextTick(() => console.log('tick'));
  setImmediate(() => console.log('immediate'));
}, 20);
