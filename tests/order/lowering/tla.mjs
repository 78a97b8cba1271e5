// runtimes: node-esm
let ruler = Promise.resolve();
for (let tick = 1; tick <= 19; tick++) ruler = ruler.then(() => console.log('tick', tick));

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

a: for await (const x of src('o')) {
  for await (const y of src('i')) {
    console.log(x, y);
    if (x == 2) break a;
    continue a;
  }
}
console.log('end');
export default async function* () {
  yield 1;
}
export async function* e() {}
