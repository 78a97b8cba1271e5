import { handler } from './handler.mjs';

console.log('@@');
await handler({ order: { id: 7, gift: process.argv[2] === 'gift' } });
