const EventEmitter = require('node:events');
const { archive } = require('./archiver.cjs');

const status = new EventEmitter();
status.on('progress', (percent) => console.log('@progress', percent));

console.log('@backup-requested');
archive('photos', { onProgress: (percent) => status.emit('progress', percent) });
console.log('@backup-running');
Promise.resolve().then(() => console.log('@tray-updated'));
