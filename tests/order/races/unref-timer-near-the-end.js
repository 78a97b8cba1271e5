// runtimes: node-cjs node-esm
// The unref'd timer runs only if it is due by the loop's last pass.
setTimeout(() => console.log('last ref'), 20);
setTimeout(() => console.log('unref'), 21).unref();
process.on('exit', () => console.log('exit'));
console.log('script');
