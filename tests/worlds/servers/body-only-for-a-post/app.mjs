import { createServer } from 'node:http';

export const server = createServer((request, response) => {
  if (request.method === 'GET') {
    request.on('end', () => console.log('@empty')).resume();
    Promise.resolve().then(() => console.log('@promise'));
  }
  setImmediate(() => response.end());
});
server.listen(0, '127.0.0.1');
