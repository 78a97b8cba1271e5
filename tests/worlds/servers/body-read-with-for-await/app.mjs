import { createServer } from 'node:http';

export const server = createServer(async (request, response) => {
  console.log('@request');
  const chunks = [];
  for await (const chunk of request) chunks.push(chunk);
  console.log('@read');
  response.end(() => console.log('@sent'));
});
server.listen(0, '127.0.0.1');
