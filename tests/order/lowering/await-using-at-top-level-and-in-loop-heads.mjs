// runtimes: node-esm
const resource = { async [Symbol.asyncDispose]() { console.log('dispose'); } };
async function* loops() {
  for (await using item of [null]) console.log('of');
  for await (await using item of [null]) console.log('await of');
  for (await using item = null; ; ) { console.log('counted'); break; }
  console.log('after');
}
const ruler = () => Promise.resolve().then(() => console.log(1)).then(() => console.log(2)).then(() => console.log(3));
ruler();
await loops().next();
ruler();
await using first = resource, second = null, third = resource;
