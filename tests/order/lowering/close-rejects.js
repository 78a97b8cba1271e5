// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 5; tick++) ruler = ruler.then(() => console.log('tick', tick));

const see = (p) =>
  p.then(
    (r) => console.log('ok', JSON.stringify(r)),
    (e) => console.log('err', e?.name ?? e),
  );

const mk = () => ({
  [Symbol.asyncIterator]() {
    return this;
  },
  next() {
    return {};
  },
  async return() {
    throw 'R';
  },
});
see(
  (async () => {
    for await (const x of mk()) break;
  })(),
);
see(
  (async () => {
    for await (const x of mk()) throw 'B';
  })(),
);
