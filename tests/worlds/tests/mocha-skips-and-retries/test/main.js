const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

let tries = 0;
describe('suite', function () {
  this.timeout(50);
  this.retries(1);
  before(function () {
    this.name = 'shared';
  });
  beforeEach((done) => {
    done();
    console.log('@after-done');
  });
  it('is flaky', function () {
    console.log('@try');
    if (++tries < 2 || this.name !== 'shared') throw new Error('no');
  });
  it('skips itself', function () {
    this.skip();
    console.log('@skipped');
  });
  it('is pending');
  xit('is crossed out', () => {
    console.log('@crossed');
  });
  it('has longer', async () => {
    await sleep(90);
    console.log('@longer');
  }).timeout(500);
});
describe('skipped from a hook', () => {
  before(function () {
    this.skip();
  });
  after(() => {
    console.log('@after');
  });
  it('one', () => {
    console.log('@one');
  });
  describe('inner', () => {
    before(() => {
      console.log('@inner-before');
    });
    it('two', () => {
      console.log('@two');
    });
  });
});
describe.skip('skipped', () => {
  console.log('@skipped-body');
  before(() => {
    console.log('@skipped-before');
  });
  it('three', () => {
    console.log('@three');
  });
});
it('comes first', () => {
  console.log('@root');
});
