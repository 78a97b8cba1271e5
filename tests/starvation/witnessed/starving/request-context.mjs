import { AsyncLocalStorage } from 'node:async_hooks';

const context = new AsyncLocalStorage();
const sessions = new Map();

async function lookUp() {
  return sessions.get(context.getStore());
}

export function register(id, session) {
  setTimeout(() => sessions.set(id, session), 5);
}

export async function sessionOf(id) {
  let session;
  while (!session) session = await context.run(id, lookUp);
  return session;
}
