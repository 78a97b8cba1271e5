require('./worker.cjs').start();

setTimeout(() => console.log('@still-running'), 200).unref();
console.log('@started');
