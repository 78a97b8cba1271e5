// runtimes: node-cjs
const E = require('events'), e = new E();
e.pause = () => console.log('pause'); e.resume = () => {};
E.on(e, 'd', { highWaterMark: 1 });
e.emit('d'); e.emit('d');
console.log('end');
