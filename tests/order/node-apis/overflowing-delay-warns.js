// runtimes: node-cjs
process.on('warning', (w) => console.log(w.name));
setTimeout(() => console.log('timer'), 2 ** 31);
