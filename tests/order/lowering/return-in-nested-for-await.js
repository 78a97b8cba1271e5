// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 18; tick++) ruler = ruler.then(() => console.log('tick', tick));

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

const it = (async function* () {
  for await (const x of src('o')) for await (const y of [1, 2]) yield* src('i');
})();
it.next().then(() => {
  see(it.return(1));
  see(it.throw('x'));
});
