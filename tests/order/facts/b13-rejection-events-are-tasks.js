// runtimes: browser
// A handler added within the checkpoint is in time. One added after the event gets a second event.
window.addEventListener('unhandledrejection', (event) => {
  console.log('unhandledrejection', event.reason);
  setTimeout(() => late.catch(() => console.log('caught late')), 50);
});
window.addEventListener('rejectionhandled', (event) => console.log('rejectionhandled', event.reason));

const early = Promise.reject('early');
const late = Promise.reject('late');
queueMicrotask(() => queueMicrotask(() => early.catch(() => console.log('caught in time'))));
console.log('script');
