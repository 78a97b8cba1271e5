// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 3; tick++) ruler = ruler.then(() => console.log('tick', tick));

class A {}
class B extends A {
  constructor(f = async () => this.v) {
    super();
    this.v = 2;
    f().then(console.log, (e) => console.log(e.name));
  }
}
new B();
