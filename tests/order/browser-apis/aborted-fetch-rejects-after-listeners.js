// runtimes: browser
const controller = new AbortController();
const { signal } = controller;
fetch('/a', { signal }).catch((error) => console.log('in flight', error.name));
signal.addEventListener('abort', () => {
  console.log('abort');
  queueMicrotask(() => console.log('microtask of the listener'));
});
controller.abort();
fetch(new Request('/b', { signal })).catch((error) => console.log('beforehand', error.name));
Promise.resolve().then(() => console.log('round 1')).then(() => console.log('round 2'));
