beforeAll(() => {
  console.log('@start');
});
test('plain', () => {
  console.log('@plain');
});
describe.only('focused', () => {
  beforeAll(() => {
    console.log('@focused-all');
  });
  test('a', () => {
    console.log('@a');
  });
  test.only('b', () => {
    console.log('@b');
  });
  describe('inner', () => {
    test('c', () => {
      console.log('@c');
    });
  });
});
describe.only('whole', () => {
  test('d', () => {
    console.log('@d');
  });
  test.skip('e', () => {
    console.log('@e');
  });
  test.todo('f');
  describe('inner', () => {
    test('g', () => {
      console.log('@g');
    });
  });
});
describe('unfocused', () => {
  console.log('@unfocused-body');
  beforeAll(() => {
    console.log('@unfocused-all');
  });
  test('h', () => {
    console.log('@h');
  });
});
describe.skip('skipped', () => {
  console.log('@skipped-body');
  afterAll(() => {
    console.log('@skipped-all');
  });
  test.only('i', () => {
    console.log('@i');
  });
});
describe('holds one', () => {
  afterAll(() => {
    console.log('@holder-all');
  });
  test('j', () => {
    console.log('@j');
  });
  test.only('k', () => {
    console.log('@k');
  });
});
