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

function f() {
  return g();
  async function* g() {
    yield 1;
  }
}
drain(f());
