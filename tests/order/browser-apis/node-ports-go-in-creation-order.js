// runtimes: node-cjs
const { port1, port2 } = new MessageChannel();
port1.on('message', (data) => {
  console.log('port1', data);
  process.nextTick(() => console.log('tick'));
  if (data === 'reply') port1.close();
});
port2.on('message', (data) => {
  console.log('port2', data);
  port2.postMessage('reply');
});
port1.on('close', () => console.log('port1 closed'));
port2.once('close', () => console.log('port2 closed'));
port1.postMessage('a');
port2.postMessage('b');
port2.postMessage('c');
setImmediate(() => {
  console.log('immediate 1');
  setImmediate(() => {
    console.log('immediate 2');
    setImmediate(() => console.log('immediate 3'));
  });
});
