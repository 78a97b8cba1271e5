// runtimes: node-esm
import { EventEmitter } from 'node:events';

const emitter = new EventEmitter({ captureRejections: true });
emitter.on('job', async () => {
  throw new Error('failed');
});
emitter.on('error', (error) => console.log('error', error.message));
emitter.emit('job');
process.nextTick(() => console.log('tick'));
queueMicrotask(() => process.nextTick(() => console.log('later tick')));
console.log('emitted');
