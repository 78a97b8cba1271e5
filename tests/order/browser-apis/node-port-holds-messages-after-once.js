// runtimes: node-cjs node-esm
const { port1, port2 } = new MessageChannel();
port2.once('message', (data) => {
  console.log('once', data);
  setTimeout(() => {
    port2.on('message', (later) => {
      console.log('later', later);
      port2.close();
    });
  }, 50);
});
port1.postMessage(1);
port1.postMessage(2);
