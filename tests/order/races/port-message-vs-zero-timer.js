// runtimes: node-cjs node-esm
// The message is read in the poll phase, before or after the timer is due.
const { port1, port2 } = new MessageChannel();
port1.on('message', () => {
  console.log('message');
  port1.close();
});
port2.postMessage(null);
setTimeout(() => console.log('timer'), 0);
process.on('exit', () => console.log('exit'));
