// runtimes: node-cjs
const [a, b, c] = [1, 2, 3].map(() => new BroadcastChannel('x'));
for (const [name, channel] of [['b', b], ['c', c]]) {
  channel.onmessage = ({ data }) => {
    console.log(name, data);
    if (data === 2) channel.close();
  };
}
a.postMessage(1);
a.postMessage(2);
a.close();
setImmediate(() => console.log('immediate'));
