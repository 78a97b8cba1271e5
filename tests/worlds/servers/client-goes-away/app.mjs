import { createServer } from 'node:http';

export const server = createServer((request, response) => {
  request.on('error', () => console.log('@error'));
  response.on('close', () => console.log('@close'));
  console.log('@waiting');
  setTimeout(() => {
    console.log('@answering');
    response.end();
  }, Number(process.env.DELAY));
});
server.listen(0, '127.0.0.1');
