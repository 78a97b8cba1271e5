import { test, vi } from 'vitest';
import { subscribe } from './bus.js';
test('a mock that code out of sight may call', () => {
  const listener = vi.fn();
  subscribe(listener);
  if (listener.mock.calls.length === 0) console.log('@uncalled');
  console.log('@after');
});
