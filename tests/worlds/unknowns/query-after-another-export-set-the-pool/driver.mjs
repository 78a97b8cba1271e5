import { query, usePool } from './database.mts';

if (process.argv[2]) usePool({ size: 1 });
console.log('@@');
await query('select 1');
