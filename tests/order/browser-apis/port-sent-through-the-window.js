// runtimes: browser
const { port1, port2 } = new MessageChannel();
addEventListener('message', (event) => {
  if (event.source !== window) return;
  console.log(event.data);
  event.ports[0].onmessage = ({ data }) => console.log('through the port', data);
});
port1.postMessage('early');
postMessage('here is a port', '*', [port2]);
console.log('sent');
