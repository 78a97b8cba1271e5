import { after, before, beforeEach, test } from 'node:test';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

before(() => console.log('@root-before'));
after(() => console.log('@root-after'));
beforeEach(() => console.log('@each'));
test('parent', async (t) => {
  t.after(() => console.log('@parent-after'));
  t.afterEach(() => console.log('@after-each'));
  const first = t.test('one', async () => {
    console.log('@one');
    await sleep(20);
    console.log('@one-done');
  });
  t.test('two', () => console.log('@two'));
  console.log('@declared');
  await first;
  await sleep(20);
  await test('by context', () => console.log('@by-context'));
});
test('does not await', (t) => {
  t.test('slow', async () => {
    await sleep(20);
    console.log('@slow');
  });
  console.log('@returned');
});
test('callback', (t, done) => {
  setTimeout(() => {
    console.log('@callback');
    done();
  }, 10);
});
test.skip('skipped', () => console.log('@skipped'));
test('todo', { todo: true }, () => console.log('@todo'));
console.log('@top');
