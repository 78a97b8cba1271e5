const sleep = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

describe('a broken beforeAll', () => {
  beforeAll(() => {
    console.log('@ba1');
    throw new Error('no');
  });
  beforeAll(() => {
    console.log('@ba2');
  });
  beforeEach(() => {
    console.log('@be');
  });
  afterEach(() => {
    console.log('@ae');
  });
  afterAll(() => {
    console.log('@aa');
  });
  test('one', () => {
    console.log('@one');
  });
  describe('inner', () => {
    beforeAll(() => {
      console.log('@inner-ba');
    });
    test('two', () => {
      console.log('@two');
    });
  });
});
describe('a broken beforeEach', () => {
  beforeEach(async () => {
    console.log('@be1');
    throw new Error('no');
  });
  beforeEach(() => {
    console.log('@be2');
  });
  afterEach(() => {
    console.log('@ae1');
  });
  test('three', () => {
    console.log('@three');
  });
  test('four', () => {
    console.log('@four');
  });
});
describe('a broken afterEach', () => {
  afterEach(() => {
    console.log('@outer-ae');
  });
  describe('inner', () => {
    afterEach(() => {
      console.log('@first-ae');
    });
    afterEach(() => {
      console.log('@broken-ae');
      throw new Error('no');
    });
    afterEach(() => {
      console.log('@last-ae');
    });
    test('five', () => {
      console.log('@five');
    });
  });
});
test('a failed assertion ends the test', () => {
  console.log('@six');
  expect(1).toBe(2);
  console.log('@unreached');
});
test('times out', async () => {
  console.log('@slow');
  await sleep(150);
  console.log('@late');
}, 50);
test('goes on', async () => {
  console.log('@next');
  await sleep(250);
  console.log('@end');
});
test('an uncaught error', async () => {
  setTimeout(() => {
    throw new Error('stray');
  }, 10);
  Promise.reject(new Error('x'));
  await sleep(50);
  console.log('@survived');
});
