import { get } from './main.mjs';

const key = {};
if (process.argv[2]) get(key);
console.log('@@');
get(key);
