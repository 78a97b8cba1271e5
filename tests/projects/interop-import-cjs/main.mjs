import './first.mjs';
import legacy, { bump, level } from './legacy.cjs';
import transpiled from './transpiled.cjs';
import { createRequire } from 'node:module';

bump();
console.log('a named import is a copy', level, legacy.level);
console.log('default is module.exports', typeof transpiled, transpiled.default());
console.log('one cache', createRequire(import.meta.url)('./legacy.cjs') === legacy);
