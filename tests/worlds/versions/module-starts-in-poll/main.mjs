const { port1, port2 } = new MessageChannel();
port2.once('message', () => {
  console.log('@message');
  port2.close();
});
port1.postMessage(1);
setImmediate(() => console.log('@immediate'));
