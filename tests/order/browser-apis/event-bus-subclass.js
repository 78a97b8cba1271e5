// runtimes: browser node-esm
class Store extends EventTarget {
  #count = 0;
  increment() {
    this.dispatchEvent(new Changed(++this.#count));
  }
}
class Changed extends Event {
  constructor(count) {
    super('change');
    this.count = count;
  }
}
const store = new Store();
const next = () => new Promise((resolve) => store.addEventListener('change', resolve, { once: true }));
next().then((event) => console.log('awaited', event.count, event.currentTarget, event.target === store));
store.addEventListener('change', function (event) {
  console.log('changed', event.count, this === store);
  if (event.count === 1) store.increment();
});
store.increment();
