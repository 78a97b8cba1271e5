import { after, afterEach, before, beforeEach, describe, it } from 'node:test';

const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

before(async () => {
  await sleep(10);
  console.log('@root-before');
});
afterEach(() => console.log('@root-each'));
describe('outer', () => {
  before(() => console.log('@outer-before'));
  beforeEach((t, done) => {
    setTimeout(() => {
      console.log('@outer-each');
      done();
    }, 5);
  });
  afterEach(() => console.log('@outer-after-1'));
  afterEach(() => console.log('@outer-after-2'));
  describe('inner', () => {
    after(() => console.log('@inner-after'));
    afterEach(() => console.log('@inner-each'));
    it('one', (t) => {
      t.skip();
      console.log('@one');
    });
    it.skip('two', () => console.log('@two'));
  });
  it('three', { plan: 1 }, (t) => {
    t.assert.ok(true);
    console.log('@three');
  });
});
describe('empty', () => {
  before(() => console.log('@empty-before'));
  after(() => console.log('@empty-after'));
});
