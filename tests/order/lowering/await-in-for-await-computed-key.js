// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 15; tick++) ruler = ruler.then(() => console.log('tick', tick));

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
    for await (const { [await 'length']: n } of ['ab', 'cde']) yield n;
  })(),
);
