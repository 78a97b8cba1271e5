import { check } from './main.mjs';

console.log('@@');
check(JSON.parse(process.argv[2]));
