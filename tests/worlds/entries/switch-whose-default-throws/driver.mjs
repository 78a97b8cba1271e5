import { reduce } from './main.mjs';

console.log('@@');
reduce({ type: process.argv[2] });
