console.log('main starts');
import { save } from './store/save.mjs';
import './telemetry.mjs';

save('draft').then((name) => console.log('saved', name));
setTimeout(() => console.log('main timer'), 0);
console.log('main ends');
