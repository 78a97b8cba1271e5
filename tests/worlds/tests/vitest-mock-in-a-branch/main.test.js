import { test, vi } from 'vitest';

test('a branch that only calls a mock', () => {
  const hit = vi.fn();
  console.log('@first');
  if (process.env.FIRE) hit();
  hit.mock.calls.forEach(() => console.log('@called'));
  console.log('@after');
});
