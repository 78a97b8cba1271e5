import { EventEmitter, on } from 'node:events';

const bus = new EventEmitter();

export async function relay() {
  for await (const [message] of on(bus, 'message')) {
    bus.emit('message', { ...message, relayed: true });
  }
}

export function send(message) {
  bus.emit('message', message);
}
