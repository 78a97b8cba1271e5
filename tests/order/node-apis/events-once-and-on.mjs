// runtimes: node-esm
import { EventEmitter, on, once } from 'node:events';

const ruler = (round = 1) => round < 7 && queueMicrotask(() => (console.log('round', round), ruler(round + 1)));
const emitter = new EventEmitter();
const controller = new AbortController();
once(emitter, 'a').then(([value]) => console.log('once', value));
once(emitter, 'never', { signal: controller.signal }).catch((error) => console.log(error.name));
once(controller.signal, 'abort').then(([event]) => console.log(event.type));
setImmediate(() => {
  emitter.emit('a', 1);
  emitter.emit('a', 2);
  controller.abort();
  ruler();
  setImmediate(() => emitter.emit('error', new Error('broken')));
});
try {
  for await (const [value] of on(emitter, 'a')) console.log('on', value);
} catch (error) {
  console.log(error.message, emitter.eventNames().length);
}
