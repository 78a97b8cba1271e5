const server = require('node:http').createServer();
process.nextTick(() => console.log('@before'));
server.listen(process.env.PORT || 0, () => {
  console.log('@listening');
  server.close(() => console.log('@closed'));
  process.nextTick(() => console.log('@after-close'));
});
process.nextTick(() => console.log('@after'));
Promise.resolve().then(() => console.log('@promise'));
setImmediate(() => console.log('@immediate'));
