// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 8; tick++) ruler = ruler.then(() => console.log('tick', tick));

(async () => {
  const f = [];
  for await (let x of [1, 2]) f.push(() => x);
  console.log(f.map((g) => g()).join());
})();
