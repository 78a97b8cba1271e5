import { cancel, run } from './main.mjs';

console.log('@@');
run();
if (process.argv[2]) cancel();
