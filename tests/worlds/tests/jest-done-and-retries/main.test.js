let tries = 0;
jest.retryTimes(1);
jest.setTimeout(100);
beforeAll((done) => {
  setTimeout(() => {
    console.log('@ready');
    done();
  }, 20);
});
test('is flaky', () => {
  console.log('@try');
  expect(++tries).toBe(2);
});
test('calls done early', (done) => {
  done();
  console.log('@after-done');
});
test.each([1])('takes done', (n, done) => {
  setTimeout(() => {
    console.log('@row');
    done();
  }, 20);
});
test('never calls done', (done) => {
  console.log('@stuck');
});
test.failing('fails', () => {
  console.log('@fails');
  throw new Error('no');
});
xit('skipped', () => {
  console.log('@skipped');
});
afterAll(() => {
  console.log('@end');
});
