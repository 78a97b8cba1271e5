import { authorize } from './main.mjs';

if (process.argv[2] === 'warm') await authorize({ path: '/me' });
console.log('@@');
await authorize({ path: '/orders' });
