// runtimes: browser
// A port holds its messages until it is started, and AbortSignal.timeout fires as a timer does.
const { port1, port2 } = new MessageChannel();
port1.addEventListener('message', ({ data }) => console.log('port', data));
port2.postMessage('held');

window.addEventListener('message', ({ data }) => {
  console.log('window', data);
  const signal = AbortSignal.timeout(50);
  signal.addEventListener('abort', () => {
    console.log('abort', signal.reason.name);
    port1.start();
    queueMicrotask(() => console.log('microtask after start'));
  });
});
window.postMessage('posted', '*');
queueMicrotask(() => console.log('microtask'));
