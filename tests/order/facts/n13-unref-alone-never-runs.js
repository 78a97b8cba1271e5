// runtimes: node-cjs
// With nothing to keep it alive the loop never starts, even for an overdue timer.
setTimeout(() => console.log('overdue timer'), 1).unref();
setImmediate(() => console.log('immediate')).unref();
process.on('exit', () => console.log('exit'));
for (const end = Date.now() + 50; Date.now() < end; );
console.log('script');
