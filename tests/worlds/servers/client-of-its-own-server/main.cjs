const server = require('node:http').createServer((request, response) => {
  console.log('@request');
  response.end();
});
server.listen(0, '127.0.0.1', async () => {
  console.log('@listening');
  await fetch(`http://127.0.0.1:${server.address().port}/`);
  console.log('@answered');
  process.exit();
});
