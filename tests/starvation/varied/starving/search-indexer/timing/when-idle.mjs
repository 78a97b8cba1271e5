export default function whenIdle() {
  const { promise, resolve } = Promise.withResolvers();
  queueMicrotask(resolve);
  return promise;
}
