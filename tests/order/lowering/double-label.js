// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 9; tick++) ruler = ruler.then(() => console.log('tick', tick));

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
  a: b: for await (const x of src('o')) {
    console.log(x);
    if (x == 1) continue a;
    break b;
  }
  console.log('end');
})();
