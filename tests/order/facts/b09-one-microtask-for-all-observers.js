// runtimes: browser
// The first mutation queues one microtask. It serves every observer before the jobs they queue.
const node = document.body.appendChild(document.createElement('div'));
new MutationObserver((records) => {
  console.log('observer 1', records.length);
  queueMicrotask(() => console.log('queued by observer 1'));
}).observe(node, { attributes: true });
new MutationObserver((records) => console.log('observer 2', records.length)).observe(node, { attributes: true });

queueMicrotask(() => console.log('before the first mutation'));
node.setAttribute('data-step', '1');
queueMicrotask(() => console.log('between the mutations'));
node.setAttribute('data-step', '2');
console.log('script');
