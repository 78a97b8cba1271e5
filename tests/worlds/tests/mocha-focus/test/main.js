it('plain', () => {
  console.log('@plain');
});
describe.only('focused', () => {
  it('a', () => {
    console.log('@a');
  });
  describe('inner', () => {
    it('b', () => {
      console.log('@b');
    });
  });
});
describe('holds one', () => {
  after(() => {
    console.log('@after');
  });
  it('c', () => {
    console.log('@c');
  });
  it.only('d', () => {
    console.log('@d');
  });
  describe.only('inner', () => {
    it('e', () => {
      console.log('@e');
    });
  });
});
describe('unfocused', () => {
  before(() => {
    console.log('@before');
  });
  it('f', () => {
    console.log('@f');
  });
});
