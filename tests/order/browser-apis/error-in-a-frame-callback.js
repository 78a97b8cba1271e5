// runtimes: browser
addEventListener('error', (event) => console.log('error', event.message));
requestAnimationFrame(() => {
  queueMicrotask(() => console.log('microtask'));
  throw new Error('boom');
});
requestAnimationFrame(async () => {
  console.log('second');
  await new Promise(requestAnimationFrame);
  console.log('next frame');
});
