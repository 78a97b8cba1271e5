async function* inner() { yield 1; }
async function* outer() { yield* inner(); }

console.log('@start');
(async () => { for await (const item of outer()) console.log('@item', item); })();
let chain = Promise.resolve();
for (let step = 0; step < 5; step++) chain = chain.then(() => {});
chain.then(() => console.log('@chain'));
