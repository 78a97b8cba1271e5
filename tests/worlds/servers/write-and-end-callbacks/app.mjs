import { createServer } from 'node:http';

export const server = createServer((request, response) => {
  response.on('close', () => console.log('@close'));
  response.on('finish', () => console.log('@finish'));
  request.on('close', () => console.log('@request-close'));
  request.on('end', () => console.log('@request-end'));
  response.write('a', () => console.log('@wrote-a'));
  process.nextTick(() => process.nextTick(() => console.log('@second-tick')));
  setImmediate(() => {
    response.write('b', () => console.log('@wrote-b'));
    response.end('c', () => console.log('@ended'));
    process.nextTick(() => console.log('@tick'));
    Promise.resolve().then(() => console.log('@promise'));
  });
});
server.listen(0, '127.0.0.1');
