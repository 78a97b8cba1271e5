import { createServer } from 'node:http';

export const server = createServer((request, response) => {
  console.log('@request');
  if (request.url === '/health') console.log('@health');
  if (request.method === 'DELETE') console.log('@delete');
  if (request.headers['content-type']) console.log('@typed');
  console.log('@done');
  response.end();
});
server.listen(0, '127.0.0.1');
