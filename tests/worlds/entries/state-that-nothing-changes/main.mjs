import { EventEmitter } from 'node:events';

const config = { debug: false };
const bus = new EventEmitter();

export class Job {
  #tries = 3;
  retry() {
    if (this.#tries) console.log('@retrying');
    console.log('@retried');
  }
}

export class Badge {
  #state = { count: 1 };
  draw() {
    if (this.#state.count) console.log('@count');
    console.log('@drawn');
  }
}

export function trace() {
  if (config.debug) console.log('@debug');
  console.log('@traced');
}

export function watch() {
  bus.on('saved', () => 1);
}

export function save() {
  console.log('@saving');
  bus.emit('saved');
  console.log('@saved');
}
