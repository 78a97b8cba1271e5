const thenable = { then(resolve: () => void) { resolve(); } };
async function inner() { return Promise.resolve(); }
async function outer() {
  await thenable;
  console.log('@thenable');
  await inner();
  console.log('@inner');
  for await (const item of [Promise.resolve(1)]) console.log('@item', item);
  console.log('@after');
}

outer();
let chain = Promise.resolve();
for (let step = 0; step < 12; step++) chain = chain.then(() => console.log('@step'));
