require('./worker.cjs');

setTimeout(() => console.log('@still-running'), 200).unref();
console.log('@started');
