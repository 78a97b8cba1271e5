// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 4; tick++) ruler = ruler.then(() => console.log('tick', tick));

const see = (p) =>
  p.then(
    (r) => console.log('ok', JSON.stringify(r)),
    (e) => console.log('err', e?.name ?? e),
  );

let n = 0;
see(
  (async () => {
    for await (const x of {
      [Symbol.asyncIterator]() {
        return this;
      },
      next() {
        return 1;
      },
    })
      if (++n > 3) return 'loops';
  })(),
);
