// node drive.mjs METHOD PATH [BODY] [NAME:VALUE…]. With LATE set, the body follows the headers after a while.
import { once } from 'node:events';
import { connect } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import { server } from './app.mjs';

const [method, path, body = '', ...headers] = process.argv.slice(2);
if (!server.listening) await once(server, 'listening');
for (let left = Number(process.env.EARLIER ?? 0); left >= 0 && method; left--) {
  if (left === 0) console.log('@@');
  const socket = connect(server.address().port, '127.0.0.1').resume();
  const framing = body ? ['content-type:application/json', `content-length:${body.length}`] : [];
  const head = [`${method} ${path} HTTP/1.1`, 'host:localhost', ...headers, ...framing, '', ''].join('\r\n');
  socket.write(process.env.LATE ? head : head + body);
  await sleep(80);
  if (process.env.LATE) socket.write(body);
  await sleep(120);
  socket.destroy();
}
process.exit();
