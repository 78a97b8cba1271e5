// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 2; tick++) ruler = ruler.then(() => console.log('tick', tick));

async function* g(a, b) {}
const k = async function* () {};
console.log(g.name, g.length, k.name, g.constructor.name, g() instanceof g, String(g()));
