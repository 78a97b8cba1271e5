import { save, watch } from './main.mjs';

if (process.argv[2]) watch();
console.log('@@');
save();
