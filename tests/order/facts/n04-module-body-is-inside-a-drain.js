// runtimes: node-cjs node-esm
// Ticks lead at the top of CommonJS and in timers. Microtasks lead in a module and after an await.
process.nextTick(() => console.log('top: tick'));
queueMicrotask(() => console.log('top: microtask'));

setTimeout(async () => {
  process.nextTick(() => console.log('timer: tick'));
  queueMicrotask(() => console.log('timer: microtask'));
  await null;
  process.nextTick(() => console.log('after await: tick'));
  queueMicrotask(() => console.log('after await: microtask'));
}, 0);
