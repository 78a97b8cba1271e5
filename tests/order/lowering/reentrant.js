// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 5; tick++) ruler = ruler.then(() => console.log('tick', tick));

const see = (p) =>
  p.then(
    (r) => console.log('ok', JSON.stringify(r)),
    (e) => console.log('err', e?.name ?? e),
  );

const it = (async function* () {
  see(it.next());
  yield 1;
  yield 2;
})();
see(it.next());
