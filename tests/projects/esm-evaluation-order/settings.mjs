console.log('settings load once');
process.nextTick(() => console.log('settings tick'));
queueMicrotask(() => console.log('settings microtask'));
export const prefix = 'notes/';
