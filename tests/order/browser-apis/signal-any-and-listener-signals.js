// runtimes: browser node-cjs
const user = new AbortController();
const either = AbortSignal.any([user.signal, AbortSignal.timeout(20)]);
const target = new EventTarget();
target.addEventListener('ping', () => console.log('ping'), { signal: either });
either.onabort = () => {
  console.log('either', either.reason.name);
  target.dispatchEvent(new Event('ping'));
};
target.dispatchEvent(new Event('ping'));
setTimeout(() => {
  user.signal.addEventListener('abort', () => console.log('user', user.signal.reason));
  user.abort('late');
  try {
    either.throwIfAborted();
  } catch (error) {
    console.log('threw', error.name);
  }
}, 90);
