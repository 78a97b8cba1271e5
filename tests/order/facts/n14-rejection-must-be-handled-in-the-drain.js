// runtimes: node-cjs node-esm
// A tick or microtask is in time to add a handler. A timer is too late: the process has died.
const [byTick, byMicrotask, byTimer] = ['tick', 'microtask', 'timer'].map((name) => Promise.reject(new Error(name)));

process.nextTick(() => byTick.catch(() => console.log('caught by a tick')));
queueMicrotask(() => byMicrotask.catch(() => console.log('caught by a microtask')));
setTimeout(() => byTimer.catch(() => console.log('caught by a timer')), 0);
process.on('exit', (code) => console.log('exit', code));
