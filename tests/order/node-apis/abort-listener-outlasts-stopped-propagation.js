// runtimes: node-cjs
const ac = new AbortController();
ac.signal.onabort = (e) => e.stopImmediatePropagation();
require('events').addAbortListener(ac.signal, () => console.log('safe'));
ac.abort();
console.log('end');
