require('fs').stat('.', () => {
  const { port1, port2 } = new MessageChannel();
  port2.onmessage = () => { console.log('@message'); port2.close(); };
  port1.postMessage(1);
  setImmediate(() => console.log('@immediate'));
});
