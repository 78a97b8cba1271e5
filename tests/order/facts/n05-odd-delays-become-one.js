// runtimes: node-cjs node-esm
// All of these have the same duration, so they fire in the order they were made.
setTimeout(() => console.log('1.9'), 1.9);
setTimeout(() => console.log('too large'), 2 ** 31);
setTimeout(() => console.log('1'), 1);
setTimeout(() => console.log('NaN'), NaN);
setTimeout(() => console.log('0'), 0);
setTimeout(() => console.log('negative'), -10);
setTimeout(() => console.log('missing'));
