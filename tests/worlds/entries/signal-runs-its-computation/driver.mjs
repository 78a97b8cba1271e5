import { show } from './main.mjs';

if (process.argv[2]) show();
console.log('@@');
show();
