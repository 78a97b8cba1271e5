// runtimes: node-cjs
const EventEmitter = require('events');

const emitter = new EventEmitter();
emitter.once('newListener', (event) => emitter.on(event, () => console.log('added by newListener')));
emitter.on('removeListener', (event) => console.log('removed', event));
const second = () => console.log('second');
emitter.on('go', function (value) {
  console.log('first', value, this === emitter);
  emitter.off('go', second);
  emitter.on('go', () => console.log('added meanwhile'));
});
emitter.on('go', second);
emitter.prependOnceListener('go', () => console.log('prepended'));
console.log(emitter.emit('go', 1), emitter.listenerCount('go'), emitter.emit('other'));
emitter.emit('go', 2);
emitter.removeAllListeners('go');
emitter.on(EventEmitter.errorMonitor, (error) => console.log('monitor', error));
try {
  emitter.emit('error', 'plain');
} catch (error) {
  console.log(error.code, error.message);
}
