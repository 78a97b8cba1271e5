// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 28; tick++) ruler = ruler.then(() => console.log('tick', tick));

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
    a: for await (const x of src('o'))
      for await (const y of src('i')) {
        yield x + '' + y;
        if (x == 1) continue a;
        if (y == 2) break a;
      }
  })(),
);
