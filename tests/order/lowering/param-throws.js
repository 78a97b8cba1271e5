// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 2; tick++) ruler = ruler.then(() => console.log('tick', tick));

async function* g({ a }) {}
try {
  g();
  console.log('no');
} catch (e) {
  console.log(e.name);
}
