import { Signal } from './signal.mjs';

setTimeout(() => console.log('@timer'));
await Promise.race([new Signal()]);
console.log('@after');
