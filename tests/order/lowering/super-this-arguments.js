// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 15; tick++) ruler = ruler.then(() => console.log('tick', tick));

const drain = (it) =>
  it.next().then(
    (r) => {
      console.log(JSON.stringify(r));
      if (!r.done) drain(it);
    },
    (e) => console.log('err', e?.name ?? e),
  );

class A {
  m(x) {
    return 'A' + this.v + x;
  }
  get p() {
    return this.v;
  }
  static s() {
    return 's';
  }
}
class B extends A {
  v = 5;
  async *m(a, b = 2) {
    yield super.m(a);
    yield this.v;
    yield arguments.length;
    yield super.p;
    yield (() => super.m(arguments[0]))();
    super.w = 3;
    yield this.w;
  }
  static async *s() {
    yield super.s();
  }
  async *#q() {
    yield this.v;
  }
  q() {
    return this.#q();
  }
}
drain(new B().m(1));
drain(B.s());
drain(new B().q());
