import { it } from 'node:test';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

it('leaves a chain', () => {
  (async () => {
    for (let round = 0; round < 24; round++) {
      await null;
      if (round === 3) console.log('@short');
    }
    console.log('@long');
  })();
});
it('starts near its end', () => {
  console.log('@second');
});
it('is unmoved', async () => {
  await sleep(5);
  console.log('@third');
});
