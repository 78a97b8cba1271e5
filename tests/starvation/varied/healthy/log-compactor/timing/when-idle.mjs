export default function whenIdle() {
  const { promise, resolve } = Promise.withResolvers();
  setImmediate(resolve);
  return promise;
}
