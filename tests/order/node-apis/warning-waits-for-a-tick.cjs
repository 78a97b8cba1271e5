// runtimes: node-cjs
const { EventEmitter } = require('events');
const { deprecate } = require('util');

process.on('warning', (warning) => console.log(warning.name, warning.code));
process.nextTick(() => console.log('tick'));
process.emitWarning('careful', { code: 'MINE' });
const old = deprecate(() => console.log('old'), 'gone', 'DEP');
old();
old();
const emitter = new EventEmitter().setMaxListeners(1);
for (let count = 0; count < 3; count++) emitter.on('event', () => {});
Promise.resolve().then(() => console.log('microtask'));
