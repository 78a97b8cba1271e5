// runtimes: node-cjs node-esm
// Only promise jobs survive a top-level throw, and only in a module.
process.on('exit', (code) => console.log('exit', code));
process.on('beforeExit', () => console.log('beforeExit'));
setTimeout(() => console.log('timer'), 0);
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('promise job'));
console.log('script');
throw new Error('uncaught');
