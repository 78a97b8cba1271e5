const http = require('node:http');

const server = http.createServer();
server.on('error', (error) => console.log('@failed', error.code));
server.listen(Number(process.env.PORT), '127.0.0.1', () => {
  console.log('@listening');
  server.close();
});
setImmediate(() => console.log('@immediate'));
console.log('@asked');
