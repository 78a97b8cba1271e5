import { describe, it, test } from 'node:test';

test('plain', () => console.log('@plain'));
test.only('focused', () => console.log('@focused'));
describe('suite', () => {
  it('a', () => console.log('@a'));
  it.only('b', () => console.log('@b'));
});
