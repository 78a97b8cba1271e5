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

async function* g(a) {
  var a;
  yield a;
}
drain(g(1));
