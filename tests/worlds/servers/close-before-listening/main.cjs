const server = require('node:http').createServer();
server.listen(0, '127.0.0.1', () => console.log('@listening'));
server.close((error) => console.log('@closed', error.code));
process.nextTick(() => console.log('@tick'));
process.on('exit', () => console.log('@exit'));
