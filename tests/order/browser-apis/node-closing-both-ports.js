// runtimes: node-cjs
const { port1, port2 } = new MessageChannel();
port1.on('close', () => console.log('port1'));
port2.on('close', () => console.log('port2'));
port2.on('message', () => console.log('message'));
port1.postMessage(1);
port1.close();
port2.close();
setImmediate(() => console.log('immediate'));
