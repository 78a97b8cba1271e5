// runtimes: node-cjs node-esm
// Synchronous work between two calls counts, so the shorter timer is due later.
setTimeout(() => console.log('200 ms, set first'), 200);
setTimeout(() => console.log('200 ms, same list'), 200);
for (const end = Date.now() + 150; Date.now() < end; );
setTimeout(() => console.log('120 ms, set after the work'), 120);
console.log('script');
