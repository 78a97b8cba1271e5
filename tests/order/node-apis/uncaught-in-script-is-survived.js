// runtimes: node-cjs node-esm
process.on('uncaughtExceptionMonitor', (error, origin) => console.log('monitor', origin));
process.on('uncaughtException', (error, origin) => console.log('handler', error.message, origin));
setTimeout(() => console.log('timer'), 50);
setImmediate(() => console.log('immediate'));
process.nextTick(() => console.log('tick'));
Promise.resolve().then(() => console.log('microtask'));
throw new Error('script');
