// runtimes: node-cjs node-esm
// An unref'd callback runs while something else keeps the loop alive, and not after.
setImmediate(() => console.log('unref immediate')).unref();
setTimeout(() => console.log('keeps the loop alive'), 0);
for (const end = Date.now() + 5; Date.now() < end; );
setTimeout(() => console.log('unref, in time'), 60).unref();
setTimeout(() => console.log('last ref'), 120);
setTimeout(() => console.log('unref, too late'), 1000).unref();
process.on('exit', () => console.log('exit'));
