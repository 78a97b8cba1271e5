const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

function count(marks) {
  marks.reduce((promise, mark) => promise.then(mark), Promise.resolve());
}
test('resolves', async () => {
  count([
    () => console.log('@r1'),
    () => console.log('@r2'),
    () => console.log('@r3'),
    () => console.log('@r4'),
    () => console.log('@r5'),
    () => console.log('@r6'),
    () => console.log('@r7'),
    () => console.log('@r8'),
  ]);
  await expect(Promise.resolve(1)).resolves.toBe(1);
  console.log('@resolved');
  await sleep(1);
});
test('rejects', async () => {
  count([
    () => console.log('@j1'),
    () => console.log('@j2'),
    () => console.log('@j3'),
    () => console.log('@j4'),
    () => console.log('@j5'),
    () => console.log('@j6'),
    () => console.log('@j7'),
    () => console.log('@j8'),
  ]);
  await expect(async () => {
    throw new Error('no');
  }).rejects.toThrow('no');
  console.log('@rejected');
  await sleep(1);
});
test('is not awaited', () => {
  expect(sleep(40).then(() => console.log('@slow'))).resolves.toBeUndefined();
});
test('fails', async () => {
  console.log('@next');
  await sleep(80);
  await expect(Promise.resolve(1)).rejects.toBe(1);
  console.log('@unreached');
});
