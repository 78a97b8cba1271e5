import { RequestRegistry } from './registry.mjs';

export const registry = new RequestRegistry();

export function instrument(server, handle) {
  let nextId = 0;
  server.on('connection', (socket) => registry.addSocket(socket));
  server.on('request', (req, res) => registry.track(++nextId, handle(req, res)));
}

export async function shutdown(server, database) {
  server.close();
  while (registry.busy) {
    await registry.settled();
  }
  await database.end();
}
