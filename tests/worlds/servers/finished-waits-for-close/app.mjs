import { createServer } from 'node:http';
import { Readable, finished } from 'node:stream';

export const server = createServer((request, response) => {
  finished(response, () => console.log('@finished'));
  response.on('finish', () => process.nextTick(() => console.log('@tick')));
  response.on('finish', () => console.log('@finish'));
  Readable.from(['a', 'b']).pipe(response);
  console.log('@piped');
});
server.listen(0, '127.0.0.1');
