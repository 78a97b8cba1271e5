// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 2; tick++) ruler = ruler.then(() => console.log('tick', tick));

const o = {
  v: 3,
  async m(x = this.v) {
    console.log(x);
  },
  async n(f = () => this.v) {
    console.log(f(), arguments.length);
  },
};
o.m().catch((e) => console.log(e.name));
o.n().catch((e) => console.log(e.name));
