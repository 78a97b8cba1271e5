// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 9; tick++) ruler = ruler.then(() => console.log('tick', tick));

const see = (p) =>
  p.then(
    (r) => console.log('ok', JSON.stringify(r)),
    (e) => console.log('err', e?.name ?? e),
  );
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

see(
  (async () => {
    for await (const { q = await Promise.reject('E') } of src('o')) console.log('no');
  })(),
);
