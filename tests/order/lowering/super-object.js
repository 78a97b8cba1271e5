// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 7; tick++) ruler = ruler.then(() => console.log('tick', tick));

const drain = (it) =>
  it.next().then(
    (r) => {
      console.log(JSON.stringify(r));
      if (!r.done) drain(it);
    },
    (e) => console.log('err', e?.name ?? e),
  );

const o = {
  __proto__: {
    m() {
      return this.v;
    },
  },
  v: 1,
  async *m() {
    yield super.m();
    yield arguments[0];
  },
  async *[Symbol.asyncIterator]() {
    yield this.v;
  },
};
drain(o.m(9));
drain(o[Symbol.asyncIterator]());
