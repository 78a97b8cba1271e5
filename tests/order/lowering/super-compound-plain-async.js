// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 2; tick++) ruler = ruler.then(() => console.log('tick', tick));

class A {
  get n() {
    return 1;
  }
  set n(v) {
    console.log('set', v);
  }
}
class B extends A {
  async m() {
    super.n += 1;
  }
}
new B().m();
