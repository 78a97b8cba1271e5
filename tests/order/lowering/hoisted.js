// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 14; tick++) ruler = ruler.then(() => console.log('tick', tick));

const drain = (it) =>
  it.next().then(
    (r) => {
      console.log(JSON.stringify(r));
      if (!r.done) drain(it);
    },
    (e) => console.log('err', e?.name ?? e),
  );

drain(g(1));
async function* g(a) {
  yield h();
  yield v;
  var v = 2;
  function h() {
    return a;
  }
  if (a < 2) yield* g(a + 1);
}
