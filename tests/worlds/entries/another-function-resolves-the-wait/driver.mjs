import { ask, reply } from './main.mjs';

console.log('@@');
ask(1);
if (process.argv[2]) reply(1);
