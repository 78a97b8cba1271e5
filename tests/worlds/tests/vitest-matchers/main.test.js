import { expect, test, vi } from 'vitest';

class Point {
  x = 1;
}
expect.extend({ toBeEven: (n) => ({ pass: n % 2 === 0, message: () => 'odd' }) });
const fails = (assertion) => {
  try {
    assertion();
  } catch {
    return true;
  }
  return false;
};
test('hold', () => {
  expect({ a: 1, b: undefined }).toEqual({ a: 1 });
  expect(new Point()).toEqual({ x: 1 });
  expect(new Set([1, 2])).toEqual(new Set([2, 1]));
  expect({ a: { b: [1, { c: 2, d: 3 }] } }).toMatchObject({ a: { b: [1, { c: 2 }] } });
  expect({ a: [{ b: 1 }] }).toHaveProperty('a[0].b', 1);
  expect({ id: 1, tags: ['x', 'y'] }).toEqual({ id: expect.any(Number), tags: expect.arrayContaining(['y']) });
  expect([{ a: 1 }]).toContainEqual({ a: 1 });
  expect(0.1 + 0.2).toBeCloseTo(0.3);
  expect('abc').toMatch(/b/);
  expect(2).toBeEven();
  expect(() => {
    console.log('@thrower');
    throw new RangeError('far');
  }).toThrow(RangeError);
  console.log('@held');
});
test('fail', () => {
  if (fails(() => expect({ a: 1, b: undefined }).toStrictEqual({ a: 1 }))) console.log('@strict');
  if (fails(() => expect(new Point()).toStrictEqual({ x: 1 }))) console.log('@type');
  if (fails(() => expect(0).toEqual(-0))) console.log('@zero');
  if (fails(() => expect([1, 2]).toMatchObject([1]))) console.log('@length');
  if (fails(() => expect([{}]).toContain({}))) console.log('@identity');
  if (fails(() => expect(new Map([[1, 2]])).toEqual(new Map([[1, 3]])))) console.log('@map');
  if (fails(() => expect(new Error('a')).toEqual(new Error('b')))) console.log('@error');
  if (fails(() => expect(() => {}).toThrow())) console.log('@no-throw');
  if (fails(() => expect(2).not.toBeEven())) console.log('@custom');
  if (fails(() => expect(vi.fn()).toHaveBeenCalled())) console.log('@uncalled');
});
