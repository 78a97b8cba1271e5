// runtimes: node-cjs
const { port1 } = new MessageChannel();
port1.on('message', () => {});
setTimeout(() => {
  console.log('timer');
  port1.close();
}, 50).unref();
process.on('exit', () => console.log('exit'));
