// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 9; tick++) ruler = ruler.then(() => console.log('tick', tick));

const drain = (it) =>
  it.next().then(
    (r) => {
      console.log(JSON.stringify(r));
      if (!r.done) drain(it);
    },
    (e) => console.log('err', e?.name ?? e),
  );

// The missing semicolons are the point.
drain((async function* () {
  let a = 1
  await a
  a
  await [1].length
  yield await (() => 2)()
  return 1, 2
})())
