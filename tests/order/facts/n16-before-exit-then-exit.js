// runtimes: node-cjs node-esm
// beforeExit comes again after a listener revives the loop. After exit, only microtasks run.
let revived = false;
process.on('beforeExit', () => {
  console.log('beforeExit');
  if (!revived) setTimeout(() => console.log('revived'), 0);
  revived = true;
});
process.on('exit', (code) => {
  console.log('exit', code);
  setTimeout(() => console.log('timer from exit'), 0);
  process.nextTick(() => console.log('tick from exit'));
  Promise.resolve().then(() => console.log('microtask from exit'));
});
console.log('script');
