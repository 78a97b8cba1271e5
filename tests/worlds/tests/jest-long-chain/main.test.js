const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

it('leaves a long chain', () => {
  (async () => {
    for (let round = 0; round < 500; round++) await null;
    console.log('@chain');
  })();
  console.log('@first');
});
it('starts within it', async () => {
  console.log('@second');
  await sleep(10);
});
