const first = require('node:net').createServer();
first.listen(0, '127.0.0.1', () => {
  process.env.PORT = first.address().port;
  require('./main.cjs');
  first.unref();
});
