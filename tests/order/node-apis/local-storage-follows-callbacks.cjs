// runtimes: node-cjs
const { AsyncLocalStorage, AsyncResource } = require('node:async_hooks');

const storage = new AsyncLocalStorage();
const say = (step) => console.log(storage.getStore()?.id ?? 'none', step);
async function handle(delay) {
  say('start');
  process.nextTick(say, 'tick');
  queueMicrotask(() => say('microtask'));
  await new Promise((resolve) => setTimeout(resolve, delay));
  say('resumed');
  storage.exit(say, 'outside');
  return AsyncResource.bind(say);
}
storage.run({ id: 'a' }, handle, 60).then((bound) => (say('then'), bound('bound')));
storage.run({ id: 'b' }, handle, 10);
say('script');
