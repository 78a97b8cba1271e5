// runtimes: node-cjs node-esm
// The timer wins if the millisecond turns before the round ends.
setImmediate(() => {
  console.log('outer');
  setTimeout(() => console.log('timeout'), 0);
  setImmediate(() => console.log('immediate'));
});
setTimeout(() => console.log('end'), 100);
