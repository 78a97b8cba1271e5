import { Database } from './main.mjs';

if (process.argv[2]) Database.get();
console.log('@@');
Database.get();
