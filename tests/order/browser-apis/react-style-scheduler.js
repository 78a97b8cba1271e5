// runtimes: browser
const queue = [];
const channel = new MessageChannel();
let scheduleWork;
if (typeof setImmediate === 'function') scheduleWork = () => setImmediate(work);
else if (typeof window !== 'undefined' && window.MessageChannel) scheduleWork = () => channel.port2.postMessage(null);
channel.port1.onmessage = work;
function work() {
  queue.shift()();
  if (queue.length) scheduleWork();
}
for (const unit of [1, 2, 3]) {
  queue.push(() => {
    console.log('unit', unit);
    Promise.resolve().then(() => console.log('commit', unit));
  });
}
scheduleWork();
const raf = window.requestAnimationFrame || window.webkitRequestAnimationFrame;
const Observer = window.MutationObserver || window.WebKitMutationObserver;
if ('requestIdleCallback' in window && raf && Observer && self === top) console.log('all there');
