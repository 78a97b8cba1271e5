import { createServer } from 'node:http';

export const server = createServer((request, response) => {
  console.log('@request');
  response.end();
});
server.listen(0, '127.0.0.1');
server.on('connection', () => console.log('@connection'));
