import { basename } from 'node:path';

Promise.resolve().then(() => console.log('@promise', basename('a')));
process.nextTick(() => console.log('@tick'));
