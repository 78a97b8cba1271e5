const defer = typeof queueMicrotask === 'function' ? queueMicrotask : (f) => Promise.resolve().then(f);
function digest(watchers) {
  watchers.forEach((w) => w());
  defer(() => digest(watchers));
}
