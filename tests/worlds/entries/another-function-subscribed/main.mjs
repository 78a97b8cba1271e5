import { EventEmitter } from 'node:events';

const bus = new EventEmitter();

export function watch() {
  bus.on('saved', () => console.log('@heard'));
}

export function save() {
  bus.emit('saved');
  console.log('@saved');
}
