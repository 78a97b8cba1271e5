// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 3; tick++) ruler = ruler.then(() => console.log('tick', tick));

class A {}
class B extends A {
  f = async () => this.v;
  v = 1;
  constructor() {
    const g = async () => this.v + arguments.length;
    super();
    g().then(console.log);
    this.f().then(console.log);
  }
}
new B(1, 2);
