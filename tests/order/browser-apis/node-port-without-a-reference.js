// runtimes: node-cjs
const { port1, port2 } = new MessageChannel();
port2.on('message', (data) => console.log('got', data));
port2.unref();
port1.postMessage(1);
process.on('exit', () => console.log('exit'));
console.log('end');
