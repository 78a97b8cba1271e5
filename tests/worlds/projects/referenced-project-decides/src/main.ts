export const name = 'server';

Promise.resolve().then(() => console.log('@promise'));
process.nextTick(() => console.log('@tick'));
