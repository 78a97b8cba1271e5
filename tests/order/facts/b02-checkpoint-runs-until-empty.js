// runtimes: browser
// Jobs added during a checkpoint join it, and calling a listener from one starts no inner checkpoint.
const target = new EventTarget();
target.addEventListener('ping', () => {
  queueMicrotask(() => console.log('queued by the listener'));
  console.log('listener');
});

setTimeout(() => console.log('timer'), 0);
let left = 500;
queueMicrotask(function again() {
  if (--left > 0) queueMicrotask(again);
  else console.log('end of the chain');
});
queueMicrotask(() => {
  target.dispatchEvent(new Event('ping'));
  console.log('after the dispatch');
});
queueMicrotask(() => console.log('already waiting'));
