// runtimes: node-cjs
// From a timer or an I/O callback, the check phase comes before the next timers pass.
const fs = require('node:fs');

setTimeout(() => {
  setTimeout(() => {
    console.log('timer: timeout');
    fs.stat(__filename, () => {
      setTimeout(() => console.log('I/O: timeout'), 0);
      setImmediate(() => console.log('I/O: immediate'));
    });
  }, 0);
  setImmediate(() => console.log('timer: immediate'));
}, 0);
