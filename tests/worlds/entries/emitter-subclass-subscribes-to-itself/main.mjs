import { EventEmitter } from 'node:events';

export class Job extends EventEmitter {
  verbose() {
    this.on('step', () => console.log('@step'));
  }

  run() {
    console.log('@ran');
  }

  advance() {
    this.emit('step');
    console.log('@advanced');
  }
}
