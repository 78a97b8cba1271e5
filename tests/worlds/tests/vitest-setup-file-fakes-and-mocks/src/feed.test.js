import { test, vi } from 'vitest';
import { load } from './api.js';

test('refreshes', () => {
  load(() => console.log('@loaded'));
  setTimeout(() => console.log('@refreshed'), 1000);
  vi.advanceTimersByTime(1000);
  console.log('@advanced');
});
