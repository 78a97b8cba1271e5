// runtimes: node-cjs
const { port1, port2 } = new MessageChannel();
port2.on('close', () => console.log('port2'));
port1.on('close', () => console.log('port1'));
port1.close();
console.log('end');
