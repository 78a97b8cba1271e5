// runtimes: node-cjs node-esm
process.on('unhandledRejection', (reason) => {
  console.log('unhandled', reason);
  second.catch(() => console.log('caught'));
});
process.on('rejectionHandled', () => console.log('handled'));
Promise.reject('first');
const second = Promise.reject('second');
