console.log('plain does not wait for its siblings');
queueMicrotask(() => console.log('microtask of plain'));
process.nextTick(() => console.log('tick of plain'));
