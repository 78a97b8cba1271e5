// runtimes: node-cjs
const fs = require('fs');
fs.read(fs.openSync(__filename), Buffer.alloc(0), 0, 0, 0, () => console.log('read'));
Promise.resolve().then(() => console.log('micro'));
