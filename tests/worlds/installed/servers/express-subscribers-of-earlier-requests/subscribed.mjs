import { once } from 'node:events';
import { server } from './app.mjs';

await once(server, 'listening');
const origin = `http://127.0.0.1:${server.address().port}`;
await fetch(`${origin}/subscribe`);
console.log('@@');
await fetch(`${origin}/publish`, { method: 'POST' });
process.exit();
