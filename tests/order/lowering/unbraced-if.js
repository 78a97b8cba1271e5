// runtimes: node-cjs
let ruler = Promise.resolve();
for (let tick = 1; tick <= 20; tick++) ruler = ruler.then(() => console.log('tick', tick));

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
  if (1) for await (const x of src('o')) console.log(x);
  else console.log('no');
  for (let i = 0; i < 2; i++) for await (const x of src('p')) break;
  console.log('end');
})();
