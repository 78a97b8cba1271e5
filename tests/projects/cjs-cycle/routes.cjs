const server = require('./server.cjs');

console.log('routes see', server.state);
process.nextTick(() => console.log('routes later see', server.state, require('./server.cjs').state));
exports.count = 2;
