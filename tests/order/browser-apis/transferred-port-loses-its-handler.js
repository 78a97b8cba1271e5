// runtimes: browser
const {port1, port2} = new MessageChannel();
port2.onmessage = () => console.log('old port');
postMessage('take', '*', [port2]);
port1.postMessage(1);
setTimeout(() => console.log('timer'), 100);
