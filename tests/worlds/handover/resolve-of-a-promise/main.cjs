const { onOpen } = require('./socket.cjs');

new Promise(onOpen).then(() => console.log('@open'));
setTimeout(() => console.log('@heartbeat'), 50);
console.log('@connecting');
