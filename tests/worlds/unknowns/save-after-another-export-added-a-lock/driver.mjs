import { lock, savePage } from './main.mjs';

if (process.argv[2]) lock(process.argv[2], 'ana');
console.log('@@');
savePage('home', 'ben');
