import { createServer } from 'node:http';

export const server = createServer((request, response) => {
  if (!response.write('a'.repeat(1e5))) console.log('@full');
  response.once('drain', () => {
    console.log('@drain');
    response.end();
  });
  setImmediate(() => console.log('@immediate'));
});
server.listen(0, '127.0.0.1');
