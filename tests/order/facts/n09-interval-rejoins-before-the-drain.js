// runtimes: node-cjs node-esm
// The interval rejoins its list between the two timeouts. refresh() moves a timer to the tail.
const refreshed = setTimeout(() => console.log('refreshed'), 5);
setTimeout(() => console.log('set after it'), 5);
refreshed.refresh();

let count = 0;
const interval = setInterval(() => {
  console.log('interval', ++count);
  if (count === 2) {
    clearInterval(interval);
    return;
  }
  queueMicrotask(() => setTimeout(() => console.log('set by a microtask'), 80));
  setTimeout(() => console.log('set by the callback'), 80);
}, 80);
