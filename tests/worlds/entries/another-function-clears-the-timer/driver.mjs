import { cancel, show } from './main.mjs';

console.log('@@');
show();
if (process.argv[2]) cancel();
