// runtimes: node-cjs
const ac = new AbortController();
ac.signal.onabort = (e) => e.stopImmediatePropagation();
require('timers/promises').setTimeout(100, 0, { signal: ac.signal }).then(() => console.log('slept'), () => console.log('aborted'));
require('events').once(new (require('events'))(), 'x', { signal: ac.signal }).catch(() => console.log('once'));
ac.abort();
