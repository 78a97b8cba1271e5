const options = require('./options.cjs');

const { port = Number('80'), done = () => {} } = options.server;
options.sink?.write(String(port), done);
console.log('@configured');

options.sink?.write(console.log('@written'));
options.server.flush?.(console.log('@flushed'));
console.log('@finished');
