import { state } from './state.js';
import address from './work.js?url';
import Work from './work.js?worker';

new Work().terminate();
if (state.isEager) console.log('@eager');
queueMicrotask(() => console.log('@job', address));
console.log('@sync');
