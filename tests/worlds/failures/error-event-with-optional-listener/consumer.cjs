const { EventEmitter } = require('node:events');

class Consumer extends EventEmitter {
  handle(message) {
    if (typeof message.body !== 'string') {
      this.emit('error', new TypeError('body must be text'));
      return;
    }
    console.log('@handled', message.body);
  }
}

const consumer = new Consumer();
if (process.env.TOLERANT) {
  consumer.on('error', (error) => console.warn('@dead-lettered', error.message));
}

setTimeout(() => {
  consumer.handle({ body: 'ship order 4' });
  queueMicrotask(() => console.log('@offset-committed'));
  consumer.handle({ body: null });
  console.log('@batch-done');
}, 5);
console.log('@subscribed');
