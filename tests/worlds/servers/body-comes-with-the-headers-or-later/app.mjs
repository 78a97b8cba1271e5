import { createServer } from 'node:http';

export const server = createServer((request, response) => {
  let text = '';
  request.on('data', (chunk) => (text += chunk));
  request.on('end', () => {
    console.log('@end');
    if (text.includes('admin')) console.log('@admin');
    response.end();
  });
  setImmediate(() => console.log('@immediate'));
  Promise.resolve().then(() => console.log('@promise'));
  console.log('@request');
});
server.listen(0, '127.0.0.1');
