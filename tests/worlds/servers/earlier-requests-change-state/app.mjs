import { createServer } from 'node:http';
let count = 0;

export const server = createServer((request, response) => {
  if (count++ > 0) console.log('@again');
  console.log('@served');
  response.end();
});
server.listen(0, '127.0.0.1');
