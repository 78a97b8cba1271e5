const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

afterEach(() => {
  console.log('@root-each');
});
describe('a broken before', () => {
  before(() => {
    console.log('@before');
    throw new Error('no');
  });
  after(() => {
    console.log('@after');
  });
  it('one', () => {
    console.log('@one');
  });
  describe('inner', () => {
    it('two', () => {
      console.log('@two');
    });
  });
});
describe('a broken beforeEach', () => {
  beforeEach(() => {
    console.log('@each');
    throw new Error('no');
  });
  afterEach(() => {
    console.log('@after-each');
  });
  after(() => {
    console.log('@after-2');
  });
  describe('inner', () => {
    afterEach(() => {
      console.log('@inner-each');
    });
    after(() => {
      console.log('@inner-after');
    });
    it('three', () => {
      console.log('@three');
    });
    it('four', () => {
      console.log('@four');
    });
  });
  describe('next', () => {
    before(() => {
      console.log('@next-before');
    });
    it('five', () => {
      console.log('@five');
    });
  });
});
describe('a broken afterEach', () => {
  afterEach(() => {
    console.log('@broken');
    throw new Error('no');
  });
  it('six', () => {
    console.log('@six');
  });
  it('seven', () => {
    console.log('@seven');
  });
});
describe('tests', () => {
  it('throws in a timer', (done) => {
    setTimeout(() => {
      console.log('@stray');
      throw new Error('no');
    }, 10);
  });
  it('times out', async function () {
    this.timeout(40);
    await sleep(120);
    console.log('@late');
  });
  it('goes on', async () => {
    console.log('@next');
    await sleep(200);
    console.log('@end');
  });
});
