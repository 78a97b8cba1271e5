import { describe, test } from 'vitest';

describe.each([
  [1, 2],
  [3, 4],
])('%i', (a, b) => {
  console.log('@body');
  test('sums', () => {
    if (a + b === 7) console.log('@seven');
    else console.log('@three');
  });
});
test.each([{ n: 1 }, { n: 2 }])('object', ({ n }) => {
  if (n === 2) console.log('@second');
});
test.each`
  a    | b
  ${1} | ${'x'}
  ${2} | ${'y'}
`('template', ({ a, b }) => {
  if (a === 2 && b === 'y') console.log('@template');
});
test.skip.each([1])('skipped', () => {
  console.log('@skipped');
});
test('last', () => {
  console.log('@last');
});
