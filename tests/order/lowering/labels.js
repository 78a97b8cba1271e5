// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 21; tick++) ruler = ruler.then(() => console.log('tick', tick));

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
  a: for await (const x of src('o')) {
    b: for await (const y of src('i')) {
      console.log(x, y);
      if (x == 1) continue a;
      if (y == 2) break a;
      continue b;
    }
  }
  console.log('end');
})();
