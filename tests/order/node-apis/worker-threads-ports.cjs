// runtimes: node-cjs
const { MessageChannel, isMainThread, receiveMessageOnPort } = require('node:worker_threads');

const { port1, port2 } = new MessageChannel();
port1.postMessage('first');
port1.postMessage('second');
console.log(isMainThread, receiveMessageOnPort(port2).message);
port2.on('message', (message) => {
  console.log(message);
  port2.close();
});
process.nextTick(() => console.log('tick'));
