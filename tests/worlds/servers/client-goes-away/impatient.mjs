import { once } from 'node:events';
import { server } from './app.mjs';

process.env.DELAY = '300';
await once(server, 'listening');
console.log('@@');
await fetch(`http://127.0.0.1:${server.address().port}/`, { signal: AbortSignal.timeout(150) }).catch(() => {});
setTimeout(() => process.exit(), 400);
