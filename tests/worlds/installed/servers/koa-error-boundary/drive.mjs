// node drive.mjs [METHOD PATH [name:value ...] [--body TEXT]]
import { once } from 'node:events';
import { request } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { parseArgs } from 'node:util';
import { server } from './app.mjs';

const { values, positionals } = parseArgs({ options: { body: { type: 'string' } }, allowPositionals: true });
const [method, path, ...pairs] = positionals;
if (!server.listening) await once(server, 'listening');
if (method) {
  console.log('@@');
  const headers = Object.fromEntries(pairs.map((pair) => pair.split(':')));
  const sent = request({ host: '127.0.0.1', port: server.address().port, method, path, headers }).end(values.body);
  const [reply] = await once(sent, 'response');
  await once(reply.resume(), 'end');
  console.log('status', reply.statusCode);
  await sleep(200);
}
server.close();
