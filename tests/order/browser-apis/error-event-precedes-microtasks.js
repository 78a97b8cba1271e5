// runtimes: browser
window.onerror = (message, source, line, column, error) => {
  console.log('onerror', message, error.message);
  queueMicrotask(() => console.log('microtask of onerror'));
  return true;
};
addEventListener('error', (event) => console.log('listener', event.defaultPrevented));
setTimeout(() => {
  queueMicrotask(() => console.log('microtask of the timer'));
  throw new Error('timer');
});
queueMicrotask(() => {
  throw new TypeError('microtask');
});
reportError(new Error('reported'));
console.log('end');
