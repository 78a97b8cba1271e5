// runtimes: browser node-cjs
const target = new EventTarget();
target.addEventListener('go', () => {
  console.log('first');
  target.addEventListener('go', () => console.log('added meanwhile'));
});
target.addEventListener('go', () => console.log('capturing'), true);
target.dispatchEvent(new Event('go'));
console.log('end');
