// runtimes: node-cjs
// An emitter's throw reaches the caller. An EventTarget finishes the dispatch and raises it later.
const { EventEmitter } = require('node:events');

process.on('uncaughtException', (error) => console.log('uncaught', error.message));
const emitter = new EventEmitter();
emitter.on('ping', () => {
  throw new Error('from the emitter');
});
emitter.on('ping', () => console.log('second emitter listener'));
try {
  emitter.emit('ping');
} catch (error) {
  console.log('caught', error.message);
}

const target = new EventTarget();
target.addEventListener('ping', () => {
  throw new Error('from the target');
});
target.addEventListener('ping', () => console.log('second target listener'));
target.dispatchEvent(new Event('ping'));
console.log(typeof requestAnimationFrame, typeof requestIdleCallback, typeof MutationObserver, typeof scheduler);
