// runtimes: node-cjs
const {addAbortSignal, PassThrough} = require('stream');
const ac = new AbortController();
ac.signal.addEventListener('abort', e => e.stopImmediatePropagation());
addAbortSignal(ac.signal, new PassThrough()).on('error', e => console.log(e.name));
ac.abort();
setImmediate(() => console.log('immediate'));
