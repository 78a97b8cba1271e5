import { start } from './main.mjs';

console.log('@@');
const stop = start();
if (process.argv[2]) stop();
