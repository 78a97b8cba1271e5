import { start } from './main.mjs';

if (process.argv[2]) start();
console.log('@@');
start();
