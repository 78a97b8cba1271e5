console.log('main starts', require.main === module);
const queue = require('./queue');
const { retries } = require('./settings');

queue.push('first');
require('./queue/index.js').push('second');
console.log('retries', retries, require('./settings.json').retries);
setTimeout(() => require('./report')(queue.size()), 0);
console.log('main ends');
