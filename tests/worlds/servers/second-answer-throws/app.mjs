import { createServer } from 'node:http';

export const server = createServer((request, response) => {
  response.on('error', () => console.log('@error'));
  response.end('a');
  try {
    response.setHeader('x-late', '1');
    console.log('@set');
  } catch {
    console.log('@refused');
  }
  if (response.headersSent) console.log('@sent');
  response.on('finish', () => console.log('@finish'));
  response.write('b');
});
server.listen(0, '127.0.0.1');
