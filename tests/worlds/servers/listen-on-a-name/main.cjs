const server = require('node:net').createServer();
server.listen(0, 'localhost', () => {
  console.log('@listening');
  server.close();
});
Promise.resolve().then(() => console.log('@promise'));
process.nextTick(() => process.nextTick(() => console.log('@tick')));
