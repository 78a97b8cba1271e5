import { createServer } from 'node:http';

export const server = createServer((request, response) => {
  if (request.headers.accept === 'text/csv') console.log('@csv');
  if (request.headers['content-length'] > 3) console.log('@long');
  console.log('@done');
  response.end();
});
server.listen(0, '127.0.0.1');
