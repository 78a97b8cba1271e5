// runtimes: browser
// A turn runs the oldest task of one source, then every microtask.
const { port1, port2 } = new MessageChannel();
port1.onmessage = ({ data }) => {
  console.log('message', data);
  queueMicrotask(() => console.log('microtask after', data));
  if (data === 1) port2.postMessage(3);
};
port2.postMessage(1);
port2.postMessage(2);
console.log('script');
