const server = require('node:http').createServer().listen(0, '127.0.0.1');
setTimeout(() => {
  console.log('@timer');
  server.unref();
}, 30).unref();
process.on('exit', () => console.log('@exit'));
console.log('@started');
