// runtimes: node-cjs node-esm
// Exit listeners run, and nothing else does.
process.on('beforeExit', () => console.log('beforeExit'));
process.on('exit', (code) => {
  console.log('exit', code);
  queueMicrotask(() => console.log('microtask from exit'));
});
setTimeout(() => {
  queueMicrotask(() => console.log('microtask'));
  process.nextTick(() => console.log('tick'));
  try {
    console.log('exiting');
    process.exit(3);
  } finally {
    console.log('finally');
  }
}, 0);
setTimeout(() => console.log('next timer'), 0);
