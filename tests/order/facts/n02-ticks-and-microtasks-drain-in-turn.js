// runtimes: node-cjs node-esm
// Each queue empties before the other gets a turn, and rejections are reported after both.
process.on('unhandledRejection', () => {
  console.log('rejection');
  process.nextTick(() => console.log('tick from the rejection'));
});
setImmediate(() => {
  Promise.reject(new Error('unhandled'));
  queueMicrotask(() => {
    console.log('microtask 1');
    process.nextTick(() => console.log('tick from a microtask'));
    queueMicrotask(() => console.log('microtask 2'));
  });
  process.nextTick(() => {
    console.log('tick 1');
    process.nextTick(() => console.log('tick 2'));
  });
});
setImmediate(() => console.log('next immediate'));
