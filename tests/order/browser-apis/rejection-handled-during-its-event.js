// runtimes: browser
onunhandledrejection = (event) => {
  console.log('unhandled', event.reason);
  queueMicrotask(() => console.log('microtask'));
  if (event.reason !== 1) return;
  second.catch(() => console.log('caught 2'));
  event.promise.catch(() => console.log('caught 1'));
};
onrejectionhandled = (event) => console.log('handled', event.reason);
Promise.reject(1);
const second = Promise.reject(2);
Promise.reject(3);
