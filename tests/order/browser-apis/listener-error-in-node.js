// runtimes: node-cjs node-esm
process.on('uncaughtException', (error) => console.log('uncaught', error.message));
const target = new EventTarget();
target.addEventListener('go', () => { throw new Error('sync'); });
target.addEventListener('go', async () => { throw new Error('async'); });
target.addEventListener('go', () => console.log('last listener'));
process.nextTick(() => console.log('tick before'));
target.dispatchEvent(new Event('go'));
process.nextTick(() => console.log('tick after'));
Promise.resolve().then(() => console.log('promise'));
