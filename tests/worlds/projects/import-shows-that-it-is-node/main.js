import { flush } from './disk.js';

flush(() => console.log('@flushed'));
queueMicrotask(() => console.log('@job'));
console.log('@asked');
