const server = require('./server.cjs');

console.log('main', server.state);
