import { eachRow } from './table.mjs';

const rows = [];

console.log('@reading');
eachRow((row) => rows.push(row));
if (rows.length > 5) console.log('@paged');
console.log('@read');
