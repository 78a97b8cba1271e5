// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 5; tick++) ruler = ruler.then(() => console.log('tick', tick));

const drain = (it) =>
  it.next().then(
    (r) => {
      console.log(JSON.stringify(r));
      if (!r.done) drain(it);
    },
    (e) => console.log('err', e?.name ?? e),
  );

class A {
  get n() {
    return 1;
  }
  set n(v) {
    console.log('set', v);
  }
}
class B extends A {
  async *m() {
    super.n++;
    super.n += 2;
    yield 1;
  }
}
drain(new B().m());
