// runtimes: node-esm
let ruler = Promise.resolve();
for (let tick = 1; tick <= 7; tick++) ruler = ruler.then(() => console.log('tick', tick));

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

try {
  for await (const x of src('o')) throw 'E';
} catch (e) {
  console.log(e);
}
