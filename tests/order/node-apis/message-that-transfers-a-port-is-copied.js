// runtimes: node-cjs browser
const outer = new MessageChannel(), inner = new MessageChannel();
const message = { port: inner.port1, changed: false };
outer.port1.onmessage = ({ data }) => {
  if (data.changed) console.log('shared');
  else console.log('copied');
  outer.port1.close();
};
outer.port2.postMessage(message, [inner.port1]);
message.changed = true;
