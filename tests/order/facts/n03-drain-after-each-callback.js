// runtimes: node-cjs node-esm
// The queues drain between two timers and between two immediates, not just between phases.
function work(name) {
  console.log(name);
  queueMicrotask(() => console.log('microtask of', name));
  process.nextTick(() => console.log('tick of', name));
}

setTimeout(work, 0, 'timer 1');
setTimeout(() => {
  work('timer 2');
  setImmediate(work, 'immediate 1');
  setImmediate(work, 'immediate 2');
}, 0);
