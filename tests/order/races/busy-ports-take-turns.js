// runtimes: browser
// The standard delivers these in posting order.
const first = new MessageChannel(), second = new MessageChannel();
first.port1.onmessage = ({ data }) => console.log(data);
second.port1.onmessage = ({ data }) => console.log(data);
first.port2.postMessage('first 1');
first.port2.postMessage('first 2');
second.port2.postMessage('second 1');
