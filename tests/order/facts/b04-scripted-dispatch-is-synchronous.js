// runtimes: browser
// The caller is still on the stack, so no microtask runs between these listeners.
const button = document.body.appendChild(document.createElement('button'));
const controller = new AbortController();

for (const [target, type] of [[button, 'click'], [button, 'custom'], [controller.signal, 'abort']]) {
  target.addEventListener(type, () => {
    queueMicrotask(() => console.log('microtask', type));
    console.log('first', type);
  });
  target.addEventListener(type, () => console.log('second', type));
}

button.click();
button.dispatchEvent(new Event('custom'));
controller.abort();
console.log('end');
