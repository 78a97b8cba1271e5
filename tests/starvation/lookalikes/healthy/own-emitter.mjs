const bus = {
  fns: [],
  on(n, f) {
    this.fns.push(f);
  },
  trigger() {
    this.fns.forEach((f) => f());
  },
};
let done = false;
bus.on('done', () => (done = true));
Promise.resolve().then().then().then().then(() => bus.trigger());
while (!done) await null;
