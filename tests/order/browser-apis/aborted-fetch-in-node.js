// runtimes: node-cjs node-esm
const controller = new AbortController();
const { signal } = controller;
fetch('data:,a', { signal }).catch((error) => console.log('in flight', error.name));
controller.abort();
fetch('data:,b', { signal }).catch((error) => console.log('beforehand', error.name));
fetch('/relative').catch((error) => console.log(error.message));
Promise.resolve().then(() => console.log('round 1')).then(() => console.log('round 2'));
