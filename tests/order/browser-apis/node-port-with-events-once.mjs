// runtimes: node-esm
import { once } from 'node:events';
import { MessageChannel } from 'node:worker_threads';

const { port1, port2 } = new MessageChannel();
port1.postMessage({ id: 1 });
setImmediate(() => console.log('immediate'));
const [message] = await once(port2, 'message');
console.log('got', message.id);
port2.close(() => console.log('closed'));
