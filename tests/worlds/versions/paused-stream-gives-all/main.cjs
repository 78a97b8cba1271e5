const { PassThrough } = require('node:stream');

const stream = new PassThrough();
(async () => {
  for await (const chunk of stream) console.log('@chunk', `${chunk}`);
})();
stream.write('a');
stream.write('b');
setImmediate(() => console.log('@immediate'));
