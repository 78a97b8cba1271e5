import * as api from './api/index.js';
import { later, soon, timing, wait } from './api/index.js';

console.log(Object.keys(api).join());
console.log(api.owner, timing.owner, 'clash' in api, 'default' in api);
later(() => console.log('later'));
soon(() => console.log('soon'));
await wait(50);
console.log('waited');
