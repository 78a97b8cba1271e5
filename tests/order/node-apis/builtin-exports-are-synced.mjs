// runtimes: node-esm
import fs, { readFileSync } from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
const original = fs.readFileSync;
fs.readFileSync = () => 'replaced';
if (readFileSync === original) console.log('kept');
syncBuiltinESMExports();
if (readFileSync !== original) console.log(readFileSync());
fs.readFileSync = original;
console.log('end');
