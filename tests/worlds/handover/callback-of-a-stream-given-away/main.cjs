const { Writable } = require('node:stream');
const store = require('./store.cjs');

const sink = new Writable({ write: (chunk, encoding, done) => store.put(chunk, done) });
console.log('@writing');
setTimeout(() => console.log('@reminder'), 60);
sink.write('row', () => console.log('@written'));
