// runtimes: node-cjs
const { port1, port2 } = new MessageChannel();
port2.onmessage = ({ data }) => console.log('got', data);
port2.on('close', () => console.log('port2 closed'));
port1.on('close', () => console.log('port1 closed'));
port1.postMessage(1);
port1.postMessage(2);
port1.close();
setImmediate(() => console.log('immediate'));
process.on('exit', () => console.log('exit'));
