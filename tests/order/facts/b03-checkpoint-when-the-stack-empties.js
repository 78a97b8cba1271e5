// runtimes: browser
// Microtasks run between the listeners of one event that the browser fires, and between frame callbacks.
window.addEventListener('message', () => {
  queueMicrotask(() => console.log('microtask of listener 1'));
  console.log('listener 1');
});
window.addEventListener('message', () => {
  console.log('listener 2');
  requestAnimationFrame(() => {
    queueMicrotask(() => console.log('microtask of frame callback 1'));
    console.log('frame callback 1');
  });
  requestAnimationFrame(() => console.log('frame callback 2'));
});
window.postMessage('go', '*');
