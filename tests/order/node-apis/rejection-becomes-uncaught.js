// runtimes: node-cjs node-esm
process.on('uncaughtException', (error, origin) => console.log(error.code ?? error.message, origin));
Promise.reject(new Error('an error'));
Promise.reject('a string');
setImmediate(() => console.log('immediate'));
