// runtimes: browser
const [sender, first, second] = [1, 2, 3].map(() => new BroadcastChannel('news'));
sender.onmessage = () => console.log('echo');
first.onmessage = ({ data }) => console.log('first', data.id);
second.addEventListener('message', ({ data }) => console.log('second', data.id));
const message = { id: 1 };
sender.postMessage(message);
message.id = 2;
sender.postMessage(message);
setTimeout(() => console.log('done'), 150);
