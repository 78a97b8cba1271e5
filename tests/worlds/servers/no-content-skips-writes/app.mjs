import { createServer } from 'node:http';

export const server = createServer((request, response) => {
  response.writeHead(204);
  response.write('a', () => console.log('@wrote'));
  process.nextTick(() => console.log('@tick'));
  response.end(() => {
    console.log('@ended');
    response.end((error) => console.log('@late', error.code));
    console.log('@last');
  });
});
server.listen(0, '127.0.0.1');
