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

class A {
  d() {
    return 4;
  }
}
class B extends A {
  async *m(x = super.d(), y = this) {
    yield x;
    yield y === this;
  }
}
drain(new B().m());
