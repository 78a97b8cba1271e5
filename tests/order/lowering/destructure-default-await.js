// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 20; tick++) ruler = ruler.then(() => console.log('tick', tick));

async function* src(n) {
  try {
    yield 1;
    yield 2;
    yield 3;
  } finally {
    await 0;
    console.log('close', n);
  }
}
const drain = (it) =>
  it.next().then(
    (r) => {
      console.log(JSON.stringify(r));
      if (!r.done) drain(it);
    },
    (e) => console.log('err', e?.name ?? e),
  );

drain(
  (async function* () {
    let o = {};
    for await ({ q: o.z = await 7 } of src('o')) yield o.z;
  })(),
);
