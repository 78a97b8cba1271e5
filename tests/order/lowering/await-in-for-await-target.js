// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 13; tick++) ruler = ruler.then(() => console.log('tick', tick));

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

(async () => {
  const o = {};
  for await ((await o).last of src('o')) console.log(o.last);
  console.log('end');
})();
