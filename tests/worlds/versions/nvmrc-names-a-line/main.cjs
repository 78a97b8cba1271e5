new Response('a').text().then(() => console.log('@read'));
let chain = Promise.resolve();
for (let round = 0; round < 4; round++) chain = chain.then(() => {});
chain.then(() => console.log('@later'));
console.log('@first');
